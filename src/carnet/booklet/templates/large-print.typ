// The rules for a reader who needs big letters, or for a classroom wall.
#import "rules.typ": *

#set text(18pt)
#set par(leading: 0.6em)

#let section(name, colours, body) = block(above: 9mm, {
  block(sticky: true, below: 5mm, heading(level: 2, title(headings.at(name), 22pt, colours.deep)))
  body
})

#let beside(shown, body) = block(above: 8mm, breakable: false, grid(
  columns: (1fr, auto),
  column-gutter: 6mm,
  align: horizon,
  body, if shown != none { picture(shown, width: 78mm) },
))

#let pages(name, body) = page(
  margin: (x: 16mm, top: 14mm, bottom: 27mm),
  footer: align(right, emph(name)),
  body,
)

#for (number, chapter) in chapters.enumerate(start: 1) {
  let colours = theme(chapter.colour)
  let said(name) = sentences(chapter.at(name), colours)
  set grid.cell(breakable: false)
  pages(chapter.name, {
    tinted(colours, inset: (x: 5mm, y: 3mm), radius: 6mm, grid(
      columns: (auto, 1fr, auto),
      column-gutter: 5mm,
      align: horizon,
      text(30pt, badge(number, colours, size: 16mm)),
      stack(spacing: 6mm, heading(title(chapter.name, 38pt, colours.deep)), facts(chapter)),
      picture("game-" + chapter.id, height: 25mm),
    ))
    let key = house-key(chapter, chapter.rulings)
    if key != none { block(above: 5mm, key) }
    beside(chapter.pictures.play, {
      section("material", colours, said("material"))
      section("aim", colours, said("aim"))
    })
    section("play", colours, steps(chapter.play, colours, gap: 0.95em))
    for (name, height) in (("cards", 14mm), ("calls", 13mm)) {
      if chapter.at(name) == () { continue }
      let lines = pictured(chapter.at(name), colours, height, gap: 1.5mm)
      block(above: 9mm, breakable: false, section(name, colours, lines))
    }
    beside(chapter.pictures.end, section("end", colours, said("end")))
    if chapter.rulings != () {
      let rulings = section("rulings", colours, bullets(chapter.rulings, colours, gap: 0.8em))
      // A short list is kept on one page.
      context block(above: 9mm, breakable: measure(rulings, width: 178mm).height > 130mm, rulings)
    }
  })
}

#pages(headings.common, {
  section("common", theme("sky"), bullets(common-ground, theme("sky"), gap: 1em))
  block(above: 12mm, ladder(170mm))
})

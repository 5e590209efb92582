// The accordion. Each sheet holds two panels, and a tab for the next sheet to be glued on.
//
// The fold in the middle of a sheet goes backwards, and the one at a join forwards. With an even
// number of panels, the first and the last then both face outwards.
#import "common.typ": *
#import "covers.typ": back-cover, front-cover, own-game
#import "panel.typ": game-panel

#let (width, height) = (120mm, reach.short - legend-height)
#let tab = reach.long - 2 * width
#let mark-size = 4.6mm
#let marks = ("suit-H", "suit-S", "suit-D", "suit-C", "icon-star", "icon-crown")

#let panels = (
  front-cover,
  ..chapters.enumerate(start: 1).map(((number, chapter)) => game-panel(chapter, number)),
  ..if calc.odd(chapters.len()) { (own-game,) },
  back-cover,
)
#let strips = panels.chunks(2)

// Once glued, a sheet's marks lie exactly on those of the tab beneath it.
#let marks-of(join, x) = for y in (18mm, height - 13mm) {
  let mark = picture(marks.at(calc.rem(join, marks.len())), width: mark-size)
  place(dx: x + 1.2mm, dy: y - mark-size / 2, mark)
}

// The label is inside the cut and left of the line, where no sheet is glued over it.
#let fold(x, way) = {
  place(dx: x, line(angle: 90deg, length: height, stroke: fold-lines.at(way)))
  let label = rotate(-90deg, reflow: true, text(9pt, emph(words.strip.at(way))))
  place(dx: x - 3.8mm, dy: 34mm, label)
}

#let strip-name(index) = fill-in(words.strip.name, number: index + 1, total: strips.len())

#let strip(index, pair) = {
  let glued = index + 1 < strips.len()
  let edge = 2 * width
  let tab-corners = ((edge, 0mm), (edge + tab, 8mm), (edge + tab, height - 8mm), (edge, height))
  for (side, panel) in pair.enumerate() {
    let inset = (x: 7mm, top: 6mm, bottom: 7mm)
    place(dx: side * width, block(width: width, height: height, inset: inset, panel))
  }
  if index > 0 { marks-of(index - 1, 0mm) }
  place(dx: 9mm, dy: height - 5.3mm, text(9pt, strong(strip-name(index))))
  fold(width, "backwards")
  if glued {
    place(polygon(fill: theme("butter").tint, stroke: none, ..tab-corners))
    marks-of(index, edge)
    place(dx: edge, box(width: tab, height: height, align(center + horizon, rotate(
      90deg,
      reflow: true,
      text(12pt, strong(fill-in(words.strip.glue, number: index + 2))),
    ))))
    fold(edge, "forwards")
  }
  let right-side = if glued { tab-corners } else { (tab-corners.first(), tab-corners.last()) }
  place(polygon(stroke: cut-line, (0mm, 0mm), ..right-side, (0mm, height)))
}

#for (index, pair) in strips.enumerate() {
  if index > 0 and request.first_sheet_only { break }
  sheet(landscape: true, {
    legend(strip-name(index), words.strip.advice)
    block(width: 100%, height: height, strip(index, pair))
  })
}

#let instructions = sheet(landscape: true, {
  let colours = theme("rose")
  let step(number, name) = {
    let said = words.make.steps.at(name)
    grid(
      columns: (79mm, 1fr),
      column-gutter: 4mm,
      align: horizon,
      picture("make-" + name, width: 100%),
      stack(
        spacing: 3mm,
        text(15pt)[#box(badge(number, colours), baseline: 0.15em) #rubric(said.title, colours)],
        text(12pt, said.text),
      ),
    )
  }
  set align(center)
  v(4mm)
  heading(title(words.make.title, 36pt, colours.deep))
  v(6mm)
  block(text(13pt, fill-in(words.make.needs, total: strips.len())))
  v(1fr)
  align(left, grid(
    columns: (1fr, 1fr),
    column-gutter: 5mm,
    row-gutter: 10mm,
    ..("cut", "glue", "fold", "close").enumerate(start: 1).map(pair => step(..pair)),
  ))
  v(1fr)
  tinted(theme("cream"), width: 99%, inset: 5mm, stack(
    spacing: 4mm,
    text(13pt)[
      #sample(cut-line) #words.make.solid #h(5mm)
      #sample(fold-lines.backwards) #words.make.dotted #h(5mm)
      #sample(fold-lines.forwards) #words.make.dashed #h(5mm)
      #sign("suit-H") #sign("suit-H") #words.make.marks
    ],
    emph(if request.two_sided { words.make.two_sided } else { words.make.one_sided }),
  ))
  v(1mm)
})
#if not request.first_sheet_only { instructions }

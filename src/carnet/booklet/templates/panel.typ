// One game on one panel.
#import "rules.typ": *

#let smallest = 9pt

#let banner(chapter, number, colours) = tinted(colours, height: 20mm, inset: (x: 3mm), grid(
  columns: (auto, 1fr, auto),
  rows: 20mm,
  column-gutter: 3mm,
  align: horizon,
  text(20pt, badge(number, colours, size: 11mm)),
  layout(room => {
    let names = (24pt, 22pt, 19pt, 15pt, 11pt).map(size => title(chapter.name, size, colours.deep))
    let name = names.find(name => measure(name).width <= room.width)
    if name == none { overflow(chapter.name) }
    stack(spacing: 2.8mm, heading(name), text(10pt, facts(chapter)))
  }),
  picture("game-" + chapter.id, height: 17.5mm),
))

#let rules(chapter, colours, size, picture-width) = {
  let named(name) = rubric(headings.at(name), colours)
  let above(name) = stack(spacing: 0.6em, named(name), sentences(chapter.at(name), colours))
  let shown = chapter.pictures.play
  let opening = grid(
    columns: (1fr, auto),
    column-gutter: 3mm,
    align: horizon,
    stack(spacing: 1.2em, above("material"), above("aim")),
    if shown != none { picture(shown, width: picture-width) },
  )
  let play = stack(spacing: 0.9em, named("play"), steps(chapter.play, colours))
  let drawn(name, ..layout) = if chapter.at(name) != () {
    stack(spacing: 0.55em, named(name), pictured(chapter.at(name), colours, ..layout))
  }
  let cards = drawn("cards", 3.4em, across: 3, gap: 0.4em)
  let calls = drawn("calls", 1.4em, gap: 0.3em)
  let notes = if chapter.notes != () {
    set text(calc.max(smallest, size - 1pt))
    set par(leading: 0.45em)
    tinted(colours, radius: 2.5mm, inset: (x: 2.5mm, y: 2.2mm), {
      let heading = rubric(words.notes, colours)
      if size > smallest {
        stack(spacing: 0.5em, heading, bullets(chapter.notes, colours, gap: 0.5em))
      } else {
        // Many house rules fit only if they run on from each other.
        heading
        for line in chapter.notes {
          if line.house { " " } else [ #rubric("•", colours)~]
          sentence(line, colours)
        }
      }
    })
  }
  (opening, play, cards, calls, above("end"), notes).filter(part => part != none)
}

// Sizes of the words and the picture, from the most generous to the tightest.
#let attempts = (
  (11.5pt, 70mm),
  (11pt, 70mm),
  (11pt, 66mm),
  (11pt, 60mm),
  (10.5pt, 60mm),
  (10.5pt, 52mm),
  (10pt, 52mm),
  (9.5pt, 52mm),
  (smallest, 60mm),
  (smallest, 52mm),
  (smallest, 44mm),
)

#let game-panel(chapter, number) = layout(room => {
  let colours = theme(chapter.colour)
  let head = banner(chapter, number, colours)
  let key = house-key(chapter, chapter.notes)
  for (size, picture-width) in attempts {
    let parts = rules(chapter, colours, size, picture-width)
    let spaced(gap) = text(size, stack(spacing: gap, head, ..parts))
    let spare = room.height - measure(spaced(0pt), width: room.width).height
    let least-gap = if picture-width > 52mm { 4.2mm } else { 3mm }
    if spare >= least-gap * parts.len() {
      return {
        let gap = calc.min(spare / parts.len() - 0.01pt, 7mm)
        block(width: 100%, height: room.height, spaced(gap))
        if key != none { place(bottom + right, dy: 3.6mm, text(smallest, key)) }
      }
    }
  }
  overflow(chapter.name)
})

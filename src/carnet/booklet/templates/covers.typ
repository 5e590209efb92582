// The panels that are not a game: both covers, and one to fill in.
#import "rules.typ": *

#let owner = layout(room => {
  if request.name == "" { return writing-lines(1, gap: room.height - 2mm) }
  let name(size, body) = text(size, weight: "bold", fill: theme("sky").deep, body)
  let narrow(body) = measure(body).width <= room.width
  // A word too long for the line may break between any two letters.
  let wrapped(size) = name(size, request
    .name
    .split(" ")
    .map(word => if narrow(name(size, word)) { word } else { word.clusters().map(box).join() })
    .join(" "))
  let attempts = (26pt, 22pt, 18pt).map(size => name(size, request.name)).filter(narrow)
  attempts += (15pt, 13pt, 11pt, 9pt).map(wrapped)
  // The height is that of the glyphs, since accents may be piled on one letter.
  set text(top-edge: "bounds", bottom-edge: "bounds")
  set par(leading: 0.25em)
  first-that-fits(request.name, attempts.map(body => align(center, body)))
})

#let front-cover = tinted(theme("cream"), height: 100%, radius: 6mm, inset: (x: 4mm, y: 6mm), {
  set align(center)
  let (first, ..rest) = texts.shell.title.split(" ")
  let emblems = chapters.map(chapter => picture("game-" + chapter.id, width: 100%))
  v(4mm)
  heading(stack(
    spacing: 4.5mm,
    title(first, 60pt, theme("rose").deep),
    title(rest.join(" "), 40pt, theme("sky").deep),
  ))
  v(5mm)
  block(text(14pt, style: "italic", request.subtitle))
  v(1fr)
  picture("cover", width: 100%)
  v(1fr)
  grid(columns: (calc.min(15mm, 98mm / emblems.len()),) * emblems.len(), inset: 0.7mm, ..emblems)
  v(1fr)
  block(width: 90mm, fill: white, stroke: pencil, radius: 4mm, inset: (x: 5mm, y: 3mm), {
    block(text(style: "italic", words.cover.owner))
    v(1.5mm)
    block(width: 100%, height: 13mm, owner)
  })
})

#let back-cover = {
  let colours = theme("sky")
  let entry(number, chapter) = grid(
    columns: (auto, auto, 1fr),
    column-gutter: 1.8mm,
    align: horizon,
    badge(number, theme(chapter.colour)),
    picture("game-" + chapter.id, height: 10mm),
    stack(spacing: 1.5mm, strong(chapter.name), text(9.5pt, chapter.players)),
  )
  let contents = grid(
    columns: (1fr, 1fr),
    row-gutter: 2.2mm,
    ..chapters.enumerate(start: 1).map(pair => entry(..pair)),
  )
  let friends = ("owl", "frog", "cat", "lion", "pig", "koala").map(animal => {
    picture("animal-" + animal + "-win", width: 15mm)
  })
  let part(name, body) = stack(spacing: 4mm, heading(title(name, 19pt, colours.deep)), body)
  let parts = (
    part(words.back.contents, contents),
    part(headings.common, bullets(common-ground, colours, gap: 0.7em)),
    ladder(96mm),
    align(center, stack(
      spacing: 2mm,
      stack(dir: ltr, ..friends),
      title(words.back.farewell, 15pt, colours.deep),
    )),
  )
  let attempts = (
    stack(spacing: 8mm, ..parts),
    stack(spacing: 5mm, ..parts),
    stack(spacing: 8mm, ..parts.slice(0, 3)),
    text(9.5pt, stack(spacing: 4mm, ..parts.slice(0, 2))),
  )
  let body = first-that-fits(words.back.contents, attempts)
  tinted(colours, height: 100%, radius: 6mm, inset: 5mm, body)
}

#let own-game = {
  let colours = theme("lilac")
  tinted(colours, height: 24mm, inset: (x: 4mm), grid(
    columns: (1fr, auto),
    rows: 24mm,
    align: horizon,
    stack(
      spacing: 3.2mm,
      heading(title(words.own.title, 25pt, colours.deep)),
      text(10pt, words.own.advice),
    ),
    picture("animal-owl-wink", height: 20mm),
  ))
  let lines = (players: 0, material: 0, aim: 1, play: 5, end: 1)
  v(2mm)
  for (name, more) in lines {
    grid(
      columns: (auto, 1fr),
      column-gutter: 2mm,
      align: bottom,
      rubric(headings.at(name), colours), writing-lines(1),
    )
    writing-lines(more)
  }
  v(4mm)
  block(width: 100%, height: 1fr, stroke: pencil, radius: 4mm, inset: 3mm, emph(words.own.draw))
}

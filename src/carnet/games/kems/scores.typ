// Stars to colour in, a point each: four games for up to four teams, and the signs to choose from.
#import "rules.typ": *

#let said = texts.games.kems.sheets.scores
#let chapter = request.chapters.kems
#let colours = theme(chapter.colour)
#let teams = ("fox", "frog", "panda", "pig")
// A pack of 52 holds thirteen carrés, and the last one scores nothing.
#let most-points = 12

#let star-line = (paint: ink, thickness: 0.6pt, join: "round")
#let star = polygon(stroke: star-line, ..range(10).map(index => {
  let radius = if calc.even(index) { 2.9mm } else { 1.5mm }
  (2.9mm + radius * calc.sin(index * 36deg), 2.9mm - radius * calc.cos(index * 36deg))
}))
#let stars = grid(columns: 6, gutter: 0.9mm, ..(star,) * most-points)

#let total = [#said.total #box(width: 14mm, stroke: (bottom: pencil))]

#let team(animal) = stack(
  picture("animal-" + animal + "-calm", height: 15mm),
  pad(x: 2mm, writing-lines(2, gap: 7.5mm)),
)

#let game(number) = (
  grid.cell(colspan: teams.len(), fill: colours.tint, align: left, inset: 2.2mm, {
    rubric(fill-in(said.game, number: number), colours)
  }),
  ..teams.map(_ => stack(spacing: 3.5mm, stars, total)),
)

#let call(icon, name) = stack(spacing: 2mm, [#sign(icon) #strong(said.calls.at(name))], {
  said.points.at(name)
})

#sheet(pad(1mm, {
  tinted(colours, inset: (x: 5mm, y: 3mm), grid(
    columns: (1fr, auto),
    align: horizon,
    stack(spacing: 4mm, heading(title(said.name, 28pt, colours.deep)), text(12pt, said.advice)),
    picture("game-kems", height: 22mm),
  ))
  v(5mm)
  grid(
    columns: (1fr,) * 3,
    align: center,
    call("icon-star", "kems"), call("icon-double-star", "double"), call("icon-shield", "contre"),
  )
  v(4mm)
  if request.options.kems.false_kems == "point" { align(center)[#house #said.false_call] }
  v(1fr)
  grid(
    columns: (1fr,) * teams.len(),
    stroke: pencil,
    align: center,
    inset: (x: 1mm, y: 2.2mm),
    ..teams.map(team),
    ..range(1, 5).map(game).flatten(),
  )
  v(1fr)
  block(text(13pt, rubric(said.signs, colours)))
  v(3mm)
  grid(
    columns: (1fr,) * 8,
    column-gutter: 3mm,
    align: center,
    ..texts.games.kems.signs.pairs().map(((gesture, name)) => stack(
      spacing: 2mm,
      picture("animal-cat-" + gesture, height: 19mm),
      text(10pt, name),
    )),
  )
  v(1mm)
}))

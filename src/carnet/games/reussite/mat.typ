// A mat on four sheets, for real cards. Each place is named above the card that covers it.
#import "rules.typ": *

#let said = texts.games.reussite.sheets.mat
#let chapter = request.chapters.reussite
#let colours = theme(chapter.colour)
#let (width, height) = (reach.long / 4, reach.short / 2)
#let label-height = 6.5mm

// Only the rim is painted, to spare the ink.
#let spot(label, colours, body) = {
  let rim = if request.outline { colours.edge } else { 2mm + colours.tint }
  block(width: 100%, height: label-height, align(center + horizon, text(14pt, strong(label))))
  pad(x: 2.5mm, top: 1.5mm, block(width: 100%, height: 83mm, radius: 5mm, stroke: rim, {
    align(center + horizon, body)
  }))
}

#let cell(rank, suit) = {
  let colours = theme(if suit in "HD" { "rose" } else { "sky" })
  let colour = if suit in "HD" { colours.deep } else { ink }
  let signs(size) = ("rank-" + rank, "suit-" + suit).map(picture.with(height: size, colour: colour))
  spot(stack(dir: ltr, ..signs(label-height)), colours, stack(spacing: 2mm, ..signs(24mm)))
}

#let opening = pad(x: 3mm, y: 5mm, align(center, stack(
  spacing: 5mm,
  picture("game-reussite", height: 26mm),
  heading(title(chapter.name, 26pt, colours.deep)),
  text(12pt, said.advice),
  grid(
    columns: (14mm,) * 2,
    rows: 10mm,
    stroke: pencil,
    align: center + horizon,
    ..range(1, 5).map(number => badge(number, colours)),
  ),
)))

#let ending = pad(x: 3mm, y: 6mm, stack(
  spacing: 4mm,
  align(center, picture("animal-owl-win", height: 28mm)),
  rubric(headings.end, colours),
  sentences(chapter.end, colours),
))

#let aces = block(width: 44mm, height: 36mm, for (index, suit) in "HDCS".clusters().enumerate() {
  place(top + left, dx: index * 6.5mm, picture("card-A" + suit, width: 24mm))
})
#let margin-column = (
  opening,
  spot(said.stock, colours, picture("card-back", width: 28mm)),
  spot(said.aces, colours, aces),
  ending,
)
#let rows = margin-column.zip("HDCS".clusters()).map(((first, suit)) => (
  first,
  ..("7", "8", "9", "10", "J", "Q", "K").map(rank => cell(rank, suit)),
))

#for (down, pair) in rows.chunks(2).enumerate() {
  for across in (0, 1) {
    sheet(landscape: true, {
      let cells = pair.map(row => row.chunks(4).at(across)).flatten()
      grid(columns: (width,) * 4, rows: height, ..cells)
      place(top + left, dy: 0.5mm, badge(2 * down + across + 1, colours))
    })
  }
}

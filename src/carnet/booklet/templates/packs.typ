// What the packs, their backs and their boxes share.
#import "common.typ": *

#let card-size = (width: 58mm, height: 81mm)
#let (across, down) = (3, 3)

#let cards-of(ranks, face: "card-") = for suit in "HDCS" { ranks.map(rank => face + rank + suit) }
#let numbers(low, high) = range(low, high + 1).map(str)
#let number-cards(high) = cards-of(numbers(1, high), face: "card-number-")

// The pictures of each pack's cards, by the name of its sheet.
#let packs = (
  pack: cards-of((..numbers(2, 10), "J", "Q", "K", "A")),
  // This is the pack of la Bataille, so its aces look the strongest.
  pack-32: cards-of((..numbers(7, 10), "J", "Q", "K", "strong-A")),
  pack-1-3: number-cards(3),
  pack-1-6: number-cards(6),
  pack-1-10: number-cards(10),
)

// Blank cards fill a pack's last sheet, for the day one is lost.
#let with-blanks(cards) = cards + (none,) * calc.rem-euclid(-cards.len(), across * down)

// The cards are centred on the paper, so that they lie on the same spots once it is turned over.
#let card-side(name, advice, cells, stroke) = place(center + horizon, block({
  place(top + left, dy: -legend-height + 0.8mm, legend(name, advice))
  grid(
    columns: (card-size.width,) * across,
    rows: card-size.height,
    align: center + horizon,
    stroke: stroke,
    ..cells,
  )
}, width: across * card-size.width))

// A printer shifts the second side a little, so it has no line to cut, and a wide white border.
#let backs(advice) = {
  let back = picture("card-back", width: 52mm)
  card-side(words.sheets.backs.name, advice, (back,) * (across * down), none)
}

#let blank = pad(2mm, block(
  width: 100%,
  height: 100%,
  stroke: pencil,
  radius: 5mm,
  inset: (x: 8mm, y: 4mm),
  align(center + bottom, text(10pt, emph(words.pack.spare))),
))

#let pack-sheets(pack) = {
  let cells = with-blanks(packs.at(pack)).map(card => {
    if card == none { blank } else { picture(card, width: 54mm) }
  })
  let (name, pages) = (words.sheets.at(pack).name, cells.chunks(across * down))
  for (number, some) in pages.enumerate(start: 1) {
    let title = fill-in(words.sheet_of, name: name, number: number, total: pages.len())
    sheet(card-side(title, words.pack.advice, some, cut-line), back: backs(words.backs.cut))
  }
}

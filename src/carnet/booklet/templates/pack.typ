// The 52 cards, and two blanks for the day one is lost.
#import "common.typ": *

#let size = (width: 58mm, height: 81mm)
#let ranks = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
#let faces = for suit in "HDCS" {
  ranks.map(rank => align(center + horizon, picture("card-" + rank + suit, width: 54mm)))
}
#let blank = pad(2mm, block(
  width: 100%,
  height: 100%,
  stroke: pencil,
  radius: 5mm,
  inset: (x: 8mm, y: 4mm),
  align(center + bottom, text(10pt, emph(words.pack.spare))),
))

#card-sheets(faces + (blank,) * 2, words.sheets.pack.name, words.pack.advice, 3, 3, size)

// A card for each gage, and blank ones to finish the last sheet.
#import "common.typ": *

#let (columns, rows) = (5, 2)
#let size = (width: 50mm, height: 76mm)
#let themes = ("rose", "sky", "mint", "lilac", "butter")

#let card(index, drawn, said) = pad(x: 3mm, y: 4mm, {
  let colours = theme(themes.at(calc.rem(index, themes.len())))
  set align(center)
  grid(
    columns: 100%,
    rows: (9mm, 33mm, 26mm),
    title(words.gages.title, 18pt, colours.deep),
    drawn,
    grid.cell(align: horizon, inset: (top: 2mm), said),
  )
})

#let gages = request.gages.enumerate().map(((index, gage)) => {
  let said = texts.gages.at(gage)
  let attempts = (13pt, 11pt).map(size => text(size, said))
  card(index, picture("gage-" + gage, width: 100%), first-that-fits(said, attempts))
})
#let blanks = range(calc.rem-euclid(-gages.len(), columns * rows)).map(index => card(
  gages.len() + index,
  block(width: 100%, height: 100%, stroke: pencil, radius: 3mm, inset: 2mm, emph(words.gages.own)),
  writing-lines(3, gap: 8mm),
))

#card-sheets(
  gages + blanks,
  words.sheets.gages.name,
  words.gages.advice,
  columns,
  rows,
  size,
  landscape: true,
)

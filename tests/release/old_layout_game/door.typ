#import "kit.typ": *
#import "rules.typ": headings

#let colours = theme(order.chapters.toc.colour)
#sheet(tinted(colours, {
  title(texts.games.toc.sheets.door.name, 28pt, colours.deep)
  rubric(headings.end, colours)
  picture("game-toc", height: 22mm)
}))

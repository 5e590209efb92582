// What every sheet is made with: the request, the colours, and the lines to cut and fold.

#let request = json("request.json")
#let order = request // Sheets written for release 0.1.0 use this name.
#let texts = request.texts
#let words = texts.booklet
#let chapters = request.games.map(game => request.chapters.at(game))

#let paints = request.paints.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
#let ink = if request.outline { black } else { paints.ink }
#let pencil = 0.5pt + if request.outline { luma(150) } else { paints.edge }

// A pale `tint` to lie under text and a `deep` colour to write with; the ink saver has neither.
#let theme(name) = if request.outline { (tint: none, deep: black, edge: pencil) } else {
  let (tint, deep) = (
    rose: (paints.blush, paints.red),
    butter: (paints.butter, paints.rust.darken(12%)),
    lilac: (paints.lilac, paints.plum.darken(20%)),
    mint: (paints.mint, paints.pine),
    sky: (paints.sky, paints.navy),
    cream: (paints.cream, paints.brown),
  ).at(name)
  (tint: tint, deep: deep, edge: none)
}

#let cut-line = (paint: black, thickness: 0.9pt, join: "round")
// Dots fold backwards, and dashes forwards.
#let fold-line = (paint: black, thickness: 1.3pt, cap: "round", dash: (0.01pt, 4pt))
#let fold-lines = (
  backwards: fold-line,
  forwards: (paint: black, thickness: 1.3pt, dash: (9pt, 6pt)),
)
#let sample(stroke) = box(line(length: 14mm, stroke: stroke), baseline: -0.3em)

#let fill-in(template, ..values) = {
  template.replace(regex("\{(\w+)\}"), found => str(values.at(found.captures.first())))
}

// `colour` paints an icon or a rank.
#let picture(name, colour: ink, ..size) = {
  let svg = read(name + ".svg").replace("<svg ", "<svg color='" + colour.to-hex() + "' ", count: 1)
  image(bytes(svg), format: "svg", ..size)
}
#let sign(name, size: 1.1em) = box(picture(name, height: size), baseline: 20%)

// The round stroke softens the letters; the ink saver leaves the largest hollow, to colour in.
#let title(body, size, colour) = {
  let hollow = request.outline and size >= 36pt
  let stroke = (paint: colour, thickness: if hollow { 0.7pt } else { size / 40 }, join: "round")
  let fill = if hollow { white } else { colour }
  text(size, weight: "bold", tracking: size / 70, fill: fill, stroke: stroke, body)
}

#let rubric(body, colours) = text(weight: "bold", fill: colours.deep, body)

#let tinted(colours, body, ..settings) = {
  block(fill: colours.tint, stroke: colours.edge, radius: 4mm, width: 100%, ..settings, body)
}

#let badge(number, colours, size: 1.3em) = box(
  width: size,
  height: size,
  radius: 50%,
  fill: if not request.outline { colours.deep },
  stroke: if request.outline { 0.6pt + black },
  align(center + horizon, text(weight: "bold", fill: if request.outline { black } else { white })[
    #number
  ]),
)

#let writing-lines(count, gap: 9mm) = for _ in range(count) {
  block(width: 100%, height: gap, stroke: (bottom: pencil))
}

// Python turns this into an error that names `what`.
#let overflow(what) = panic("overflow<" + what + ">")

// Centres in its container the first of `attempts` that is not too tall for it.
#let first-that-fits(what, attempts) = layout(room => {
  let fits(body) = measure(body, width: room.width).height <= room.height
  let found = attempts.find(fits)
  if found == none { overflow(what) }
  block(width: 100%, height: room.height, align(horizon, found))
})

// A4 and Letter get the same drawing, centred in what a home printer can reach on both.
#let reach = (long: 253mm, short: 189mm)
// Printed on both sides, a sheet starts a new leaf, and has `back` or nothing behind it.
#let new-leaf = if request.two_sided { pagebreak(weak: true, to: "odd") }
#let sheet(landscape: false, back: none, body) = {
  let (width, height) = if landscape { (reach.long, reach.short) } else {
    (reach.short, reach.long)
  }
  let side(body) = page(flipped: landscape, place(center + horizon, block(
    width: width,
    height: height,
    align(top + left, body),
  )))
  new-leaf
  side(body)
  if request.two_sided { side(back) }
}

// One line above the part to cut out.
#let legend-height = 7mm
#let legend(name, advice) = block(width: 100%, height: legend-height, inset: (top: 1mm))[
  #set text(9pt)
  #sign("scissors", size: 4mm) #h(1mm) #strong(name) #h(3mm) #advice
]

// Cards edge to edge, so that one straight cut parts two of them.
#let card-sheets(cards, name, advice, columns, rows, size, landscape: false) = {
  let pages = cards.chunks(columns * rows)
  for (index, some) in pages.enumerate() {
    sheet(landscape: landscape, align(center, block(width: columns * size.width, {
      legend(fill-in(words.sheet_of, name: name, number: index + 1, total: pages.len()), advice)
      grid(columns: (size.width,) * columns, rows: size.height, stroke: cut-line, ..some)
    })))
  }
}

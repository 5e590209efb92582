// A box for each pack that was asked for, or else for the largest.
//
// From left to right: the back with the lid, a side, the front, a side, and a tab to glue.
#import "covers.typ": owner
#import "packs.typ": *
#import "rules.typ": steps

// The thickest card that a home printer takes, about 250 g/m².
#let card-thickness = 0.3mm
#let slack = 3mm
#let (width, height) = (card-size.width + slack, card-size.height + slack)
#let (tab, slant) = (12mm, 3mm)
#let colours = theme("sky")

#let net(pack) = {
  let cards = packs.at(pack)
  let depth = with-blanks(cards).len() * card-thickness + slack
  let (x1, x2, x3, x4) = (width, width + depth, 2 * width + depth, 2 * (width + depth))
  // The corners of a flap on the edge from `start` to `end`, which is at height `y`.
  let flap(start, end, y, length) = {
    let inward = calc.min(slant, depth / 4) * if start < end { 1 } else { -1 }
    ((start, y), (start + inward, y + length), (end - inward, y + length), (end, y))
  }
  let thumb = range(13).map(step => (
    x2 + width / 2 - 9mm * calc.cos(step * 15deg),
    8mm * calc.sin(step * 15deg),
  ))
  let side-tab = ((x4, 0mm), (x4 + tab, slant), (x4 + tab, height - slant), (x4, height))
  let bottom-tab = flap(x1, 0mm, height, depth - 1mm)
  let outline = (
    (0mm, 0mm),
    ..flap(0mm, x1, -depth, -tab - 3mm),
    ..flap(x1, x2, 0mm, -tab),
    ..thumb,
    ..flap(x3, x4, 0mm, -tab),
    ..side-tab,
    ..flap(x4, x3, height, tab),
    (x3, height + depth),
    (x2, height + depth),
    ..flap(x2, x1, height, tab),
    ..bottom-tab,
  )
  let folds = (
    ..(x1, x2, x3, x4).map(x => ((x, 0mm), (x, height))),
    ((0mm, -depth), (x1, -depth)),
    ((0mm, 0mm), (x2, 0mm)),
    ((x3, 0mm), (x4, 0mm)),
    ((0mm, height), (x4, height)),
  )
  let face(x, y, width, height, body, ..style) = place(dx: x, dy: y, block(
    width: width,
    height: height,
    ..style,
    align(center + horizon, body),
  ))
  let upright(body) = rotate(-90deg, reflow: true, body)
  let name = words.sheets.at(pack).name
  let glue = text(10pt, strong(words.box.glue))
  let front = stack(
    spacing: 4mm,
    title(texts.shell.title, 18pt, theme("rose").deep),
    picture("cover", width: 100%),
    text(12pt, rubric(name, colours)),
  )
  let back = stack(
    spacing: 3mm,
    stack(dir: ltr, spacing: 2mm, ..(cards.first(), cards.last()).map(picture.with(width: 20mm))),
    emph(words.box.owner),
    block(width: 100%, height: 30mm, fill: white, stroke: pencil, radius: 3mm, inset: 2mm, owner),
  )
  block(width: x4 + tab, height: height + 2 * depth + 2 * tab, inset: (top: depth + tab), {
    set align(top + left)
    place(polygon(fill: colours.tint, stroke: none, ..outline))
    for corners in (side-tab, bottom-tab) {
      place(polygon(fill: theme("butter").tint, stroke: none, ..corners))
    }
    face(0mm, 0mm, width, height, back, inset: 4mm)
    face(x2, 0mm, width, height, front, inset: (x: 4mm, top: 9mm))
    for x in (x1, x3) { face(x, 0mm, depth, height, upright(rubric(name, colours))) }
    face(x4, 0mm, tab, height, upright(glue))
    face(0mm, height, width, depth - 1mm, glue)
    for (start, end) in folds { place(line(start: start, end: end, stroke: fold-line)) }
    place(polygon(stroke: cut-line, ..outline))
  })
}

#let asked = request.sheets.filter(sheet => sheet in packs)
#for pack in if asked == () { ("pack",) } else { asked } {
  sheet({
    set align(center)
    v(3mm)
    heading(title(words.box.title, 28pt, theme("rose").deep))
    v(1fr)
    net(pack)
    v(1fr)
    let steps = steps(words.box.steps.map(step => (text: step, house: false)), colours)
    tinted(theme("cream"), width: 99%, inset: 5mm, text(13pt, stack(
      spacing: 5mm,
      align(left, steps),
      [#sample(cut-line) #words.make.solid #h(8mm) #sample(fold-line) #words.make.dotted],
      text(11pt, emph(words.box.printing)),
    )))
    v(1mm)
  })
}

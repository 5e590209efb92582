// Each pupil's first sheet, then the sheets that all share. The instructions come once, at the end.
#let (title, pupils, sheets) = json("binding.json")

#set document(title: title)
#set page(width: auto, height: auto, margin: 0pt)
#let pdf-in(name) = bytes(json(name + ".json"))
#let whole = pdf-in("whole")
#let copy(source, number) = page(image(source, format: "pdf", page: number))

#for pupil in range(pupils) {
  copy(pdf-in("first-" + str(pupil)), 1)
  for number in range(2, sheets + 1) { copy(whole, number) }
}
#copy(whole, sheets + 1)

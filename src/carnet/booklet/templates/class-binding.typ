// Each pupil's first sheet, then the sheets that all share. The instructions come once, at the end.
#let (title, pupils, sheets) = json("binding.json")

#set document(title: title)
#let copy(file, number) = page(width: auto, height: auto, margin: 0pt, image(file, page: number))

#for pupil in range(pupils) {
  copy("first-" + str(pupil) + ".pdf", 1)
  for number in range(2, sheets + 1) { copy("whole.pdf", number) }
}
#copy("whole.pdf", sheets + 1)

"""Documents to text, for clinical notes, patients' stories and guidelines alike.

Each format has one reader, whose result is laid out in one of two ways. `notes.extract_text` gives the lines that a
person would see, for the note reader. `guidelines.read_document` gives passages under their headings, for the drafter.
Stored readings are looked up by a note's exact text, so a change to its lines makes old calls replay differently.
"""

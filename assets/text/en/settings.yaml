damaged: Your settings were damaged, so the defaults apply. The old file is kept as {file}.
unsaved: The settings cannot be saved. They apply until you quit.

damaged: Deine Einstellungen waren beschädigt, jetzt gelten die Standardwerte. Die alte Datei heißt nun {file}.
unsaved: Die Einstellungen lassen sich nicht speichern. Sie gelten, bis du das Spiel beendest.

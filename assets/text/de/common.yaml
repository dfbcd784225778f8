listing: "{most} und {last}"
place: {1: "1.", 2: "2.", 3: "3.", 4: "4.", 5: "5.", 6: "6."}
length: {short: Kurz, medium: Mittel, long: Lang}
timing: {action: Aktion, reaction: Reaktion, anytime: Immer}
ok: OK
cancel: Abbrechen
back: Zurück
close: Schließen

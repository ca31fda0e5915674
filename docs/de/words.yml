# The site's words that are on no page. Model-translated.
description: Lerne Klondike-Solitär, indem du die Karten selbst bewegst, und spiele es dann. Ohne Werbung und ohne Konto.
copyright: Code, Texte und Karten sind unter der MIT-Lizenz frei verwendbar.
to_dark: Zum dunklen Design wechseln
to_light: Zum hellen Design wechseln
more: Mehr im Glossar
translated: Diese Seite hat ein KI-Modell übersetzt, ohne menschliche Durchsicht.
correct: So korrigierst du sie
outdated: Die englische Seite hat sich seit dieser Übersetzung geändert.
untranslated: Diese Seite ist noch nicht übersetzt. Hier steht sie auf Englisch.
permalink: Link zu diesem Abschnitt
backlink: Zurück zum Text
in_english: auf Englisch
offer: Diese Website auf Deutsch lesen
decline: Nein danke
way_back: Zurück zu meiner Stelle
offline: Zum Wechseln der Sprache brauchst du eine Verbindung. Auf deinem Gerät ist nur diese gespeichert.
not_found: Diese Seite gibt es nicht
go_home: Zur Startseite
# The words that wrap a question, which a search leaves out.
unsearched: was wie wann wo warum ist sind ein eine einen der die das den dem von zu ich man bedeutet heißt
menu:
  Home: Start
  Learn: Lernen
  Start here: Erste Schritte
  Rules: Regeln
  On one page: Auf einer Seite
  Practice: Übungen
  Strategy: Strategie
  Planning: Planen
  Plans to know: Wichtige Pläne
  A planned game: Ein Spiel nach Plan
  Exceptions: Ausnahmen
  Going further: Für Fortgeschrittene
  A Draw 1 game: Ein Spiel mit „1 ziehen“
  A Draw 3 game: Ein Spiel mit „3 ziehen“
  The odds: Die Chancen
  History: Geschichte
  Glossary: Glossar
  Questions: Fragen
  Play: Spielen
  Puzzles: Aufgaben
  Analyse: Analyse
  Editor: Editor
  Reference: Referenz
  Make it yours: Anpassen
  The plugin: Das Plugin
  The fence: Der Codeblock
  Boards anywhere: Spielfelder überall
  Hosting: Hosting
  Python: Python
  Command line: Kommandozeile
  Notation: Notation
  Links and saved data: Links und Daten
  Words and languages: Texte und Sprachen
  Deals: Partien
  The solver: Der Löser
  Short wins: Kurze Siege
  Unknown cards: Unbekannte Karten
  The coach: Der Coach
  Loading times: Ladezeiten
  Responsiveness: Reaktionszeiten
  Architecture: Architektur
  Changelog: Änderungen
  Licences: Lizenzen

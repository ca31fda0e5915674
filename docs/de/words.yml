# The site's words that are on no page. Model-translated.
description: Lerne Klondike-Solitär mit beweglichen Karten, und spiele es dann. Ohne Werbung und ohne Konto.
copyright: Code, Texte und Karten sind unter der MIT-Lizenz frei verwendbar.
to_dark: Zum dunklen Design wechseln
to_light: Zum hellen Design wechseln
more: Mehr im Glossar
translated: Diese Seite hat ein KI-Modell übersetzt, ohne menschliche Durchsicht.
correct: So korrigierst du sie
outdated: Die englische Seite hat sich seit dieser Übersetzung geändert.
untranslated: Diese Seite ist noch nicht übersetzt. Hier steht sie auf Englisch.
# The words that wrap a question, which a search leaves out.
unsearched: was wie wann wo warum ist sind ein eine einen der die das den dem von zu ich man bedeutet heißt
menu:
  Home: Start
  Play: Spielen
  Puzzles: Aufgaben
  Learn: Lernen
  Rules: Regeln
  On one page: Auf einer Seite
  Practice: Übungen
  Strategy: Strategie
  Analyse: Analyse
  Editor: Editor
  History: Geschichte
  Glossary: Glossar
  Questions: Fragen
  Reference: Referenz

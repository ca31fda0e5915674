# The site's words that are on no page. Model-translated.
description: Apprenez le solitaire Klondike en déplaçant les cartes, puis jouez. Sans publicité ni compte.
copyright: Le code, les textes et les cartes sont réutilisables sous licence MIT.
to_dark: Passer au thème sombre
to_light: Passer au thème clair
more: Voir le glossaire
translated: Cette page a été traduite par un modèle d’IA, sans relecture humaine.
correct: Comment la corriger
outdated: La page anglaise a changé depuis cette traduction.
untranslated: Cette page n’est pas encore traduite. La voici en anglais.
permalink: Lien vers cette section
backlink: Revenir au texte
in_english: en anglais
offer: Lire ce site en français
decline: Non merci
way_back: Revenir là où j’étais
offline: Changer de langue demande une connexion. Seule celle-ci est gardée sur votre appareil.
not_found: Cette page n’existe pas
go_home: Aller à l’accueil
# The words that wrap a question, which a search leaves out.
unsearched: qu que quoi quel quelle est ce c un une le la les l de du des d à au comment pourquoi signifie veut dire
menu:
  Home: Accueil
  Play: Jouer
  Puzzles: Problèmes
  Learn: Apprendre
  Start here: Premiers pas
  Rules: Règles
  On one page: En une page
  Practice: Exercices
  Strategy: Stratégie
  Planning: Faire un plan
  Plans to know: Plans à connaître
  A planned game: Une partie planifiée
  Exceptions: Exceptions
  Going further: Aller plus loin
  A Draw 1 game: Une partie en Tirage 1
  A Draw 3 game: Une partie en Tirage 3
  The odds: Les chances de gagner
  Analyse: Analyser
  Editor: Éditeur
  History: Histoire
  Glossary: Glossaire
  Questions: Questions
  Reference: Référence
  Make it yours: Personnaliser
  The plugin: Le plugin
  The fence: Le bloc klondike
  Boards anywhere: Des plateaux partout
  Hosting: Hébergement
  Python: Python
  Command line: Ligne de commande
  Notation: Notation
  Links and saved data: Liens et données enregistrées
  Words and languages: Textes et langues
  Deals: Donnes
  The solver: Le solveur
  Short wins: Victoires courtes
  Unknown cards: Cartes inconnues
  The coach: Le coach
  Loading times: Temps de chargement
  Responsiveness: Réactivité
  Architecture: Architecture
  Changelog: Nouveautés
  Licences: Licences

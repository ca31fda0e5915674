# docs/reference/make-it-yours.md shows which lines to change for a club or a class.
site_name: Klondike
site_description: Learn Klondike solitaire on live boards, then play it. No advertisements and no account.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]
copyright: Code, text and cards are free to reuse under the MIT licence.

nav:
  - Home: index.md
  - Learn:
      - learn/index.md
      - Start here: start/index.md
      - Rules:
          - rules/index.md
          - On one page: rules/summary.md
      - Practice:
          - practice/index.md
          - practice/first-moves.md
          - practice/choices.md
          - practice/kings.md
          - practice/foundations.md
          - practice/threes.md
          - practice/on-your-own.md
      - Strategy:
          - strategy/index.md
          - Planning: strategy/planning.md
          - Plans to know: strategy/patterns.md
          - A planned game: strategy/planned-game.md
          - Exceptions: strategy/exceptions.md
          - Going further: strategy/further.md
          - A Draw 1 game: strategy/game-draw-1.md
          - A Draw 3 game: strategy/game-draw-3.md
          - The odds: strategy/odds.md
      - History: history/index.md
      - Glossary: glossary/index.md
      - Questions: faq/index.md
  - Play:
      - play/index.md
      - daily/index.md
      - games/index.md
  - Puzzles: puzzles/index.md
  - Analyse:
      - analyse/index.md
      - editor/index.md
  - Reference:
      - reference/index.md
      - Make it yours: reference/make-it-yours.md
      - The plugin: reference/plugin.md
      - The fence: reference/fence.md
      - Boards anywhere: reference/anywhere.md
      - Hosting: reference/hosting.md
      - Python: reference/python.md
      - Command line: reference/command-line.md
      - Notation: reference/notation.md
      - Links and saved data: reference/saved-data.md
      - Words and languages: reference/messages.md
      - Deals: reference/deals.md
      - The solver: reference/solver.md
      - Short wins: reference/short-wins.md
      - Unknown cards: reference/unknown-cards.md
      - The coach: reference/coach.md
      - Puzzles: reference/puzzles.md
      - Loading times: reference/loading.md
      - Responsiveness: reference/responsiveness.md
      - Architecture: reference/architecture.md
      - Changelog: reference/changelog.md
      - Licences: reference/licences.md

theme:
  name: material
  custom_dir: playground/site/overrides
  logo: assets/logo.svg
  favicon: assets/favicon.svg
  font: false
  features:
    - navigation.instant
    - navigation.tabs
    - navigation.indexes
    - navigation.prune
    - navigation.footer
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark mode }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light mode }

extra:
  colour: "#14573c"
  reference: true
  generator: false

extra_css:
  - assets/styles/site.css
  - assets/styles/home.css
  - assets/styles/path.css
  - assets/styles/start.css
  - assets/styles/history.css
  - assets/styles/strategy.css
  - assets/styles/practice.css
  - assets/styles/glossary.css
  - assets/styles/summary.css

plugins:
  - meta
  - search:
      # Punctuation, and the words that wrap a question. Material drops stop words from its index
      # but not from a query, where "a" would match every word that starts with it.
      separator: "[\\s\\-,:;!?.=/()\\[\\]\"“”‘…]+|['’]s\\b|['’]|\\b(?:\
        [Ww]h(?:at|y|en|ere|ich|o)|[Hh]ow|[Ii][snt]?|[Aa]re|an?|An?(?=\\s|$)|[Tt]he|[Dd]o(?:es)?|[Cc]an|\
        to|of|on|my|means?|meaning)\\b"
  - mkdocstrings:
      handlers:
        python:
          paths: [engine]
          options:
            filters: ["!^_"]
            heading_level: 4
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
  - i18n:
      # docs/fr/ holds the French pages, and in words.yml the menu and the site's other words.
      docs_structure: folder
      # klondike_site/languages.py does these, in a way that suits instant navigation.
      reconfigure_material: false
      reconfigure_search: false
      languages:
        - { locale: en, name: English, default: true }
        - { locale: fr, name: Français, build: !ENV [KLONDIKE_TRANSLATIONS, true] }
        - { locale: es, name: Español, build: !ENV [KLONDIKE_TRANSLATIONS, true] }
        - { locale: de, name: Deutsch, build: !ENV [KLONDIKE_TRANSLATIONS, true] }
  - klondike:
      offline: true
      runtime: !ENV [KLONDIKE_RUNTIME, null]
  - macros:
      module_name: playground/site/klondike_site/macros
      # Only a page with `render_macros: true` is a template, so any other may quote Jinja.
      render_by_default: false
      on_undefined: strict
      on_error_fail: true
      # Jinja's own comment mark would swallow an anchor such as {#odds}.
      j2_comment_start_string: "{##"

hooks:
  - playground/site/hooks.py

watch:
  - playground/site

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - footnotes
  - md_in_html
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - tables
  - toc:
      toc_depth: 4
      permalink: true
      permalink_title: Link to this section

# The theme's main.html inlines its scripts.
exclude_docs: |
  /data/
  /place.js
  /languages.js
  /way-back.js
  words.yml

validation:
  links:
    anchors: warn
    absolute_links: warn
    unrecognized_links: warn

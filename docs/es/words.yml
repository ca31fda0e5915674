# The site's words that are on no page. Model-translated.
description: Aprende el solitario Klondike moviendo las cartas, y luego juega. Sin anuncios ni registro.
copyright: El código, los textos y las cartas se pueden reutilizar con la licencia MIT.
to_dark: Cambiar al tema oscuro
to_light: Cambiar al tema claro
more: Ver en el glosario
translated: Esta página la ha traducido un modelo de IA, sin revisión humana.
correct: Cómo corregirla
outdated: La página en inglés ha cambiado desde esta traducción.
untranslated: Esta página aún no está traducida. Aquí la tienes en inglés.
permalink: Enlace a esta sección
backlink: Volver al texto
in_english: en inglés
offer: Leer este sitio en español
decline: No, gracias
way_back: Volver a donde estaba
offline: Para cambiar de idioma hace falta conexión. En tu dispositivo solo se guarda este.
not_found: Esta página no existe
go_home: Ir al inicio
# The words that wrap a question, which a search leaves out.
unsearched: qué que cuál cómo cuándo dónde es son un una el la los las de del al a se significa quiere decir
menu:
  Home: Inicio
  Learn: Aprender
  Start here: Primeros pasos
  Rules: Reglas
  On one page: En una página
  Practice: Ejercicios
  Strategy: Estrategia
  Planning: Planificar
  Plans to know: Planes típicos
  A planned game: Una partida planificada
  Exceptions: Excepciones
  Going further: Para ir más lejos
  A Draw 1 game: Una partida de Robo 1
  A Draw 3 game: Una partida de Robo 3
  The odds: Las probabilidades
  History: Historia
  Glossary: Glosario
  Questions: Preguntas
  Play: Jugar
  Puzzles: Problemas
  Analyse: Analizar
  Editor: Editor
  Reference: Referencia
  Make it yours: Hazlo tuyo
  The plugin: El complemento
  The fence: El bloque klondike
  Boards anywhere: Tableros en cualquier sitio
  Hosting: Alojamiento
  Python: Python
  Command line: Línea de comandos
  Notation: Notación
  Links and saved data: Enlaces y datos guardados
  Words and languages: Textos e idiomas
  Deals: Repartos
  The solver: El solucionador
  Short wins: Victorias cortas
  Unknown cards: Cartas desconocidas
  The coach: El tutor
  Loading times: Tiempos de carga
  Responsiveness: Tiempos de respuesta
  Architecture: Arquitectura
  Changelog: Novedades
  Licences: Licencias

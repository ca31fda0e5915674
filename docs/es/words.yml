# The site's words that are on no page. Model-translated.
description: Aprende el solitario Klondike moviendo las cartas, y luego juega. Sin anuncios ni cuenta.
copyright: El código, los textos y las cartas se pueden reutilizar con la licencia MIT.
to_dark: Cambiar al tema oscuro
to_light: Cambiar al tema claro
more: Ver en el glosario
translated: Esta página la ha traducido un modelo de IA, sin revisión humana.
correct: Cómo corregirla
outdated: La página en inglés ha cambiado desde esta traducción.
untranslated: Esta página aún no está traducida. Aquí la tienes en inglés.
# The words that wrap a question, which a search leaves out.
unsearched: qué que cuál cómo cuándo dónde es son un una el la los las de del al a se significa quiere decir
menu:
  Home: Inicio
  Play: Jugar
  Puzzles: Problemas
  Learn: Aprender
  Rules: Reglas
  On one page: En una página
  Practice: Ejercicios
  Strategy: Estrategia
  Analyse: Analizar
  Editor: Editor
  History: Historia
  Glossary: Glosario
  Questions: Preguntas
  Reference: Referencia

<?xml version="1.0" encoding="UTF-8"?>
{#- Only this language's pages, since instant navigation goes to any that is listed. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for file in pages %}
<url><loc>{{ file.page.canonical_url | e }}</loc><lastmod>{{ file.page.update_date }}</lastmod></url>
{%- endfor %}
</urlset>

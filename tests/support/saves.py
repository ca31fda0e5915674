"""What a page has stored: its games, read without the site's own code."""

import json

_DATABASE = """async (work) => {
    const done = request => new Promise((resolve, reject) => {
        request.onsuccess = request.oncomplete = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    if (!(await indexedDB.databases()).some(({name}) => name === 'klondike')) return [];
    const database = await done(indexedDB.open('klondike'));
    const transaction = database.transaction(['games', 'set-aside'], 'readwrite');
    const request = work(transaction.objectStore('games'), transaction.objectStore('set-aside'));
    await done(transaction);
    database.close();
    return request?.result;
}"""
_NOTES = """Object.entries(localStorage)
    .filter(([key]) => key.startsWith('klondike:journal:')).map(([, text]) => text)"""


def in_database(page, work, argument=None):
    """Run the script `work` on the stores `games` and `aside`, with `argument` in reach."""
    return page.evaluate(f"argument => ({_DATABASE})((games, aside) => {work})", argument)


def rows(page):
    return in_database(page, "games.getAll()")


def notes(page):
    return [json.loads(text) for text in page.evaluate(_NOTES)]


def records(page):
    """The latest copy of each game in the journal or the database, last played first."""
    copies = sorted(
        [*notes(page), *rows(page)],
        key=lambda game: (game["revision"], game["openedAt"], game["seconds"], game["resets"]),
    )
    latest = {game["key"]: game for game in copies}
    return sorted(latest.values(), key=lambda game: -game["openedAt"])


def replace_all(page, stored):
    """Leave only `stored`: texts by their names in localStorage, and `rows` for the database."""
    texts = {name: text for name, text in stored.items() if name != "rows"}
    work = "{ games.clear(); aside.clear(); argument.forEach(row => games.put(row)) }"
    in_database(page, work, stored.get("rows", []))
    page.evaluate(
        """texts => {
            localStorage.clear();
            sessionStorage.clear();
            for (const name in texts) localStorage[`klondike:${name}`] = texts[name];
        }""",
        texts,
    )

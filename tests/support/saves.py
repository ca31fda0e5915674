"""What a page has stored: its games, read without the site's own code."""

import json

_DATABASE = """async (work) => {
    const done = request => new Promise((resolve, reject) => {
        request.onsuccess = request.oncomplete = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    if (!(await indexedDB.databases()).some(({name}) => name === 'klondike')) return [];
    const database = await done(indexedDB.open('klondike'));
    const names = ['games', 'set-aside', 'attempts'];
    const transaction = database.transaction(names, 'readwrite');
    const request = work(...names.map(name => transaction.objectStore(name)));
    await done(transaction);
    database.close();
    return request?.result;
}"""
_NOTES = """Object.entries(localStorage)
    .filter(([key]) => key.startsWith('klondike:journal:')).map(([, text]) => text)"""
FILL = """() => {
    localStorage.clear();
    localStorage['klondike:statistics'] = 'damaged';
    for (let size = 2 ** 22; size >= 1; size /= 2) {
        const filler = (localStorage.filler ?? '') + 'x'.repeat(size);
        try { localStorage.filler = filler } catch {}
    }
}"""


def in_database(page, work, argument=None):
    """Run the script `work` on the stores `games`, `aside` and `attempts`, with `argument`."""
    return page.evaluate(f"argument => ({_DATABASE})((games, aside, attempts) => {work})", argument)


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


def attempts(page):
    """The tries at puzzles in the database or on their way to it, oldest first."""
    waiting = json.loads(page.evaluate("localStorage['klondike:puzzles'] ?? '{}'"))
    found = [*waiting.get("attempts", []), *in_database(page, "attempts.getAll()")]
    once = {(each["at"], each["id"]): each for each in found}
    return [
        {name: once[key][name] for name in once[key].keys() - {"version"}} for key in sorted(once)
    ]


def replace_all(page, stored):
    """Leave only `stored`: texts by their names in localStorage, and `rows` for the database."""
    texts = {name: text for name, text in stored.items() if name != "rows"}
    work = """{
        for (const store of [games, aside, attempts]) store.clear();
        for (const row of argument) games.put(row);
    }"""
    in_database(page, work, stored.get("rows", []))
    page.evaluate(
        """texts => {
            localStorage.clear();
            sessionStorage.clear();
            for (const name in texts) localStorage[`klondike:${name}`] = texts[name];
        }""",
        texts,
    )

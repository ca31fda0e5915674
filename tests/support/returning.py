"""The replies that Play keeps for a returning player: making them, and finding them stored."""

import json

from klondike.messages import ENGLISH
from klondike.notation import format_position
from klondike_playground.service.requests import handle
from tests.support.prebuilt import look_up

_DATABASE = """async (work) => {
    const done = request => new Promise((resolve, reject) => {
        request.onsuccess = request.oncomplete = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    if (!(await indexedDB.databases()).some(({name}) => name === 'klondike-replies')) return [];
    const database = await done(indexedDB.open('klondike-replies'));
    const transaction = database.transaction('rows', 'readwrite');
    const request = work(transaction.objectStore('rows'));
    await done(transaction);
    database.close();
    return request?.result;
}"""


def prebuild(game, count, undone=0, catalogue=ENGLISH):
    """The text of the replies that the worker makes after `count` of a game's moves."""
    moves = list(map(str, game.moves))
    request = {
        "do": "prebuild",
        "start": format_position(game.start),
        "moves": " ".join(moves[:count]),
        "undone": " ".join(moves[count : count + undone]),
    }
    *_, last = handle(json.dumps(request), catalogue)
    return json.loads(last)["reply"]


def moves_answered(replies, game, count):
    """How many of a game's moves in a row are answered, after the first `count`."""
    moves = list(map(str, game.moves))
    missed = (at for at in range(count, len(moves)) if not look_up(replies, moves[:at], moves[at]))
    return next(missed, len(moves)) - count


def in_cache(page, work, argument=None):
    """Run the script `work` on the store `rows`, with `argument` in reach."""
    return page.evaluate(f"argument => ({_DATABASE})((rows) => {work})", argument)


def wait_for_keys(page, until):
    """Wait until the keys of the stored rows satisfy `until`."""
    for _ in range(1200):
        if until(keys := in_cache(page, "rows.getAllKeys()")):
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"The stored replies never came right: {keys}")

"""Reading prebuilt replies as `web/session/replies.js` does."""


def look_up(prebuilt, moves, action):
    """The reply to an action after `moves`, or None if it was not built."""
    shared, moments = prebuilt["shared"], prebuilt["moments"]
    before, first = prebuilt["first"]
    if list(moves[: len(before)]) != before:
        return None
    moment, added, moves = moments[0], shared[first], moves[len(before) :]
    for taken in moves if action == "show" else [*moves, action]:
        answer = moment[2].get(taken)
        if not isinstance(answer, list):
            return None if answer is None else shared[answer]
        moment, added = moments[answer[0]], shared[answer[1]]
    piles = {pile: shared[at] for pile, at in zip(prebuilt["piles"], moment[0], strict=True)}
    view = shared[moment[1]] | {"piles": piles, "told": added["told"], "last": added["last"]}
    return {"view": view} if action == "show" else {"move": added["move"], "view": view}


def requests_in(prebuilt):
    """Every action that is answered, after one line to each moment."""
    lines = {0: prebuilt["first"][0]}
    for moment in (reached := [0]):
        yield lines[moment], "show"
        for action, answer in prebuilt["moments"][moment][2].items():
            yield lines[moment], action
            if isinstance(answer, list) and answer[0] not in lines:
                lines[answer[0]] = [*lines[moment], prebuilt["shared"][answer[1]]["move"]]
                reached.append(answer[0])

"""The worker and its client: taking turns, cancelling, refusing, and coming back from the dead."""

import pytest

from tests.support.probe import build_probe


@pytest.fixture(scope="module")
def probe(make_folder):
    return build_probe(make_folder)


@pytest.fixture(scope="module")
def running(probe, serve, shared_tabs):
    page = shared_tabs.open()
    page.goto(serve(probe).url)
    return page


def test_asking_starts_the_engine_and_loading_shows_progress(running):
    assert running.evaluate("engine.state") == "idle"
    reply, changes = running.evaluate("""async () => {
        const changes = [];
        engine.addEventListener("change", () => changes.push([engine.state, engine.progress]));
        return [await engine.ask({card: "9♥"}), changes];
    }""")
    assert reply == {"card": "9♥"}
    assert changes[0] == ["loading", 0]
    assert changes[-1] == ["ready", 1]
    shares = [share for _, share in changes]
    assert shares == sorted(shares)
    assert len(shares) > 4


def test_an_idle_job_runs_only_while_no_other_does(running):
    turns = running.evaluate("""async () => {
        let turns = "";
        await Promise.all([
            engine.ask({slices: 5}, {onProgress: () => turns += "a"}),
            engine.ask({slices: 3}, {idle: true, onProgress: () => turns += "i"}),
        ]);
        return turns;
    }""")
    assert turns == "aaaaaiii"


def test_a_request_is_answered_while_a_search_runs_and_cancelling_closes_the_search(running):
    quick, outcome, closed = running.evaluate("""async () => {
        const stop = new AbortController();
        let search;
        await new Promise((onProgress) => {
            search = engine.ask({slices: 1e9}, {signal: stop.signal, onProgress});
        });
        const quick = await Promise.all([engine.ask({quick: 1}), engine.ask({slices: 3})]);
        stop.abort();
        return [quick, await search.catch((error) => error.name), await engine.ask({closed: 1})];
    }""")
    assert quick == [{"quick": 1}, {"slices": 3}]
    assert outcome == "AbortError"
    assert closed == [{"slices": 10**9}]


def test_errors_are_sentences_and_the_engine_goes_on(running, shared_tabs):
    shared_tabs.expect_error("ValueError: a bug")
    ask = "(request) => engine.ask(request).catch((e) => [e instanceof Refused, e.message])"
    assert running.evaluate(ask, {"refuse": "Not that card."}) == [True, "Not that card."]
    is_refusal, message = running.evaluate(ask, {"raise": "a bug"})
    assert not is_refusal
    assert "went wrong inside" in message
    assert running.evaluate(ask, {"still": "here"}) == {"still": "here"}


def test_a_worker_killed_in_mid_search_is_replaced_and_asked_again(running):
    running.evaluate("""() => new Promise((onProgress) => {
        window.search = engine.ask({slices: 100}, {onProgress});
    })""")
    [worker] = running.workers
    worker.evaluate("setTimeout(() => close())")
    assert running.evaluate("search") == {"slices": 100}
    assert len(running.workers) == 1
    assert running.workers != [worker]


def test_a_lost_worker_is_given_up_after_four_ticks_of_silence(running):
    ticks = running.evaluate("""async () => {
        await engine.ask({});
        const post = Worker.prototype.postMessage;
        let ticks = 1;
        Worker.prototype.postMessage = (order) => (ticks += order.type === "ping");
        const terminate = Worker.prototype.terminate;
        Worker.prototype.terminate = function () {
            Object.assign(Worker.prototype, {postMessage: post, terminate});
            this.terminate();
        };
        await engine.ask({});
        return ticks;
    }""")
    assert ticks == 4


def test_idle_work_that_has_lost_a_worker_does_not_lengthen_the_players_next_wait(running):
    pings = running.evaluate("""async () => {
        const stop = new AbortController();
        const post = Worker.prototype.postMessage;
        let worker, pings = 0;
        Worker.prototype.postMessage = function (order) {
            worker = this;
            pings += order.type === "ping" && this.isLost === true;
            post.call(this, order);
        };
        engine.ask({slices: 1e9}, {idle: true, signal: stop.signal}).catch(() => {});
        for (const _ of "12") {
            await engine.ask({});
            Object.assign(worker, {isLost: true}).terminate();
            pings = 0;
            await engine.ask({});
        }
        stop.abort();
        Worker.prototype.postMessage = post;
        return pings;
    }""")
    # Four seconds of ticks, if it was lost in a slice. A job's second worker would get twelve.
    assert 0 < pings < 16


def test_a_worker_in_a_long_slice_is_kept(running):
    [worker] = running.workers
    assert running.evaluate("engine.ask({busy: 1.5})") == {"busy": 1.5}
    assert running.workers == [worker]


def test_a_request_that_always_crashes_python_is_given_up_and_others_are_not(running, shared_tabs):
    shared_tabs.expect_error(r"(?i)fatal|stack|dive|^console: +\(")
    fatal, other = running.evaluate("""() => Promise.all([
        engine.ask({overflow: 1}).catch((error) => !(error instanceof Refused) && error.message),
        engine.ask({slices: 2}),
    ])""")
    assert "could not finish" in fatal
    assert other == {"slices": 2}


def test_the_background_download_respects_save_data(probe, serve, tabs):
    server = serve(probe)
    server.faults = {"runtime/": "stalled"}
    for save_data, state in (("true", "idle"), ("false", "loading")):
        page = tabs.open()
        page.clock.install()
        page.add_init_script(
            f"Object.defineProperty(navigator.connection, 'saveData', {{value: {save_data}}})"
        )
        page.goto(server.url)
        page.evaluate("engine.startWhenIdle()")
        page.clock.run_for(5000)
        assert page.evaluate("engine.state") == state

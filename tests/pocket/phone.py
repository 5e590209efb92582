"""A `Device` on the pocket edition. It hears the page's worker in place of a socket."""

import json

from tests.browser.devices import Device

# Nothing in the site can set a seed or a speed: this adds them to the worker's first message.
WATCH_WORKER = """
const { Worker: Real } = window;
window.Worker = class extends Real {
  constructor(...values) {
    super(...values);
    if (String(values[0]).endsWith("laboratory.js")) return;
    this.addEventListener("message", ({ data }) => window.heardFromWorker?.(data));
  }
  postMessage(message) {
    if (message.type === "start") message.testing = window.testing;
    if (message.type === "send") window.sentToWorker?.(message.text);
    super.postMessage(message);
  }
};
"""
BACK_HOME = """(url) => {
  history.pushState(null, "", url);
  dispatchEvent(new PopStateEvent("popstate"));
}"""
# What Chromium itself logs while the file server is stopped.
NO_SERVER = ("net::ERR_", "when fetching the script")


class Phone(Device):
    def __init__(self, context, url, **testing):
        """`testing` is the host's seed and speed."""
        context.add_init_script(f"window.testing = {json.dumps(testing)}; {WATCH_WORKER}")
        context.expose_function("heardFromWorker", self._hear_worker)
        context.expose_function("sentToWorker", lambda text: self.sent.append(json.loads(text)))
        self.requested = []
        self.first_stamp = None
        context.on("request", lambda request: self.requested.append(request.url))
        super().__init__(context, url)

    def _hear_worker(self, text):
        for frame in json.loads(text).get("frames", []):
            if frame["type"] == "game" and frame["fresh"]:
                self.first_stamp = frame["stamp"]
            self._receive(json.dumps(frame))

    def _hear_console(self, message):
        if not any(words in message.text for words in NO_SERVER):
            super()._hear_console(message)

    @property
    def version(self):
        return json.loads(self.page.locator("#site").text_content())["version"]

    def offline_state(self, state):
        return self.page.locator(f'.offline-status[data-state="{state}"]')

    def screen(self, name):
        return self.page.locator(f'dialog[open][data-screen="{name}"]')

    def load(self):
        super().go_home()

    def go_home(self):
        """Without a new load if the page is open, since each load starts Python again."""
        if self.page.locator("#site").count():
            self.page.evaluate(BACK_HOME, self.url)
            self.control("together").wait_for()
        else:
            self.load()

    def install(self):
        self.load()
        self.offline_state("ready").wait_for()

    def reload(self):
        self.game = None
        self.page.reload()
        self.wait_for_cards()

    def stored(self):
        """The database's rows, as pairs of a key and a value, by store."""
        return self.page.evaluate(_READ_ALL)

    def store(self, rows, version=None):
        """Adds `rows`. With a `version`, first makes a database that has just their stores."""
        self.page.evaluate(_WRITE_ALL, [rows, version])


_WRITE_ALL = """async ([rows, version]) => {
  const opening = indexedDB.open("carnet", version ?? undefined);
  const names = Object.keys(rows);
  opening.onupgradeneeded = () => names.map((name) => opening.result.createObjectStore(name));
  await new Promise((then) => (opening.onsuccess = then));
  const transaction = opening.result.transaction(names, "readwrite");
  for (const name of names)
    for (const [key, value] of rows[name]) transaction.objectStore(name).put(value, key);
  await new Promise((then) => (transaction.oncomplete = then));
  opening.result.close();
}"""
_READ_ALL = """async () => {
  const done = (asked) => new Promise((then) => (asked.onsuccess = () => then(asked.result)));
  const database = await done(indexedDB.open("carnet"));
  const names = [...database.objectStoreNames];
  const transaction = database.transaction(names);
  const rows = {};
  for (const name of names) {
    const keys = await done(transaction.objectStore(name).getAllKeys());
    const values = await done(transaction.objectStore(name).getAll());
    rows[name] = keys.map((key, index) => [key, values[index]]);
  }
  database.close();
  return rows;
}"""

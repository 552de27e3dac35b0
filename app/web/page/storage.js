// Each tab's scene, in IndexedDB. The tab's history holds its id, and a lock of that name says that it is open.

/** @typedef {{id: string, link: string, keptAt: number, isModified: boolean}} Work */

const firstFragment = location.hash;
/** @type {IDBDatabase | null} */
let database = null;
let workId = "";
let workLink = firstFragment;
let writesUnderWay = 0;
let isWorkAtRisk = false;

/** @type {<Result>(request: IDBRequest<Result>) => Promise<Result>} */
const resultOf = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});

/** @type {(change: (store: IDBObjectStore) => void) => Promise<unknown>} */
const changeStore = (change) => new Promise((resolve, reject) => {
    const transaction = /** @type {IDBDatabase} */ (database).transaction("work", "readwrite");
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
    change(transaction.objectStore("work"));
    transaction.commit();
});

/**
 * Holds the lock for good, and tells whether that worked. A page over plain HTTP has no locks.
 * @type {(id: string) => Promise<boolean>}
 */
const lockWork = (id) => new Promise((resolve) => {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), 1000); // After a reload, the old page may still hold it.
    const hold = () => new Promise(() => resolve(true));
    Promise.resolve().then(() => navigator.locks.request(id, { signal: patience.signal }, hold))
        .catch(() => resolve(!patience.signal.aborted));
});

/** @type {(state: object, fragment?: string) => void} */
function noteInHistory(state, fragment = location.hash) {
    history.replaceState({ ...history.state, ...state }, "", location.href.split("#")[0] + fragment);
}

/** @type {() => Promise<Work[]>} The newest first. */
async function readAllWork() {
    const opening = indexedDB.open("carom", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("work", { keyPath: "id" });
    database = await resultOf(opening);
    const all = await resultOf(database.transaction("work").objectStore("work").getAll());
    return all.sort((a, b) => b.keptAt - a.keptAt);
}

/** This tab's work, and the unsaved work of closed tabs. With a link, that is only work that began from it. */
async function findKeptWork() {
    const state = history.state || {};
    const all = await readAllWork().catch(() => []);
    const locks = await Promise.resolve().then(() => navigator.locks.query()).catch(() => ({ held: [] }));
    const closed = all.filter((work) => work.id !== state.id && !(locks.held || []).some((lock) => lock.name === work.id));
    const weekAgo = Date.now() - 7 * 24 * 3600 * 1000;
    closed.filter((work) => !work.isModified && work.keptAt < weekAgo).forEach((work) => storageCalls.dropWork(work.id));

    workId = state.id;
    if (!workId || !await lockWork(workId)) { // A new tab, or a copy of one.
        workId = crypto.getRandomValues(new Uint32Array(4)).join("-");
        await lockWork(workId);
    }
    noteInHistory({ id: workId });
    const own = all.find((work) => work.id === state.id);
    workLink = own ? own.link : workLink;
    const abandoned = closed.filter((work) => work.isModified && (!firstFragment || work.link === firstFragment));
    return { own, abandoned: own ? [] : abandoned, view: state.view, fragment: workLink };
}

const storageCalls = {
    /** @type {(work: {isModified: boolean}) => void} */
    keepWork(work) {
        if (location.hash && history.state) { // With no state, the tab is on its way to another link.
            noteInHistory({}, ""); // The address would name a scene that this no longer is.
        }
        ++writesUnderWay;
        changeStore((store) => store.put({ ...work, id: workId, link: workLink, keptAt: Date.now() })).then(() => {
            isWorkAtRisk = false;
        }, () => {
            if (work.isModified && !isWorkAtRisk) {
                editor.send("notKept", {});
            }
            isWorkAtRisk = work.isModified;
        }).finally(() => --writesUnderWay);
    },

    /** @type {(id: string) => void} */
    dropWork(id) {
        changeStore((store) => store.delete(id)).catch(() => {});
    },

    /** @type {(id: string) => void} */
    adoptWork(id) {
        lockWork(workId = id);
        noteInHistory({ id });
    },

    /** @type {(fragment: string) => string} The whole address. */
    showFragment(fragment) {
        noteInHistory({}, fragment);
        return location.href;
    },
};

function followLeaving() {
    /** @type {(isForGood: boolean) => void} */
    const leave = (isForGood) => noteInHistory({ view: editor.send("leaving", { isForGood }) });
    document.addEventListener("visibilitychange", () => document.hidden && leave(false));
    addEventListener("beforeunload", (event) => {
        leave(true);
        if (writesUnderWay > 0 || isWorkAtRisk) {
            event.preventDefault();
        }
    });
    // Another link is another entry in the history, and Back returns to this work.
    addEventListener("hashchange", () => {
        editor.send("leaving", { isForGood: true });
        const reloadOnceKept = () => writesUnderWay > 0 ? setTimeout(reloadOnceKept, 10) : location.reload();
        reloadOnceKept();
    });
}

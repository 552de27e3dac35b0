// The functions that web.cpp declares, as a library for Emscripten's linker.

addToLibrary({
    // The stack pointer is one global, so whoever gets the thread sets it. `idleStack` is its value between events.
    $caromTasks: { stackBytes: 1 << 20, idleStack: 0, askedAt: 0 },

    caromStartTask__deps: ["$caromTasks", "$wasmTable", "$stackSave", "$stackRestore", "malloc", "free",
        "emscripten_stack_get_base"],
    /** @type {(run: number, task: number) => void} */
    caromStartTask: (run, task) => {
        const entry = wasmTable.get(run);
        caromTasks.askedAt = 0;
        if (!WebAssembly.promising) {
            entry(task);
            return;
        }
        const starter = stackSave();
        const stack = _malloc(caromTasks.stackBytes);
        caromTasks.idleStack = _emscripten_stack_get_base();
        stackRestore((stack + caromTasks.stackBytes) & ~15);
        WebAssembly.promising(entry)(task).finally(() => {
            stackRestore(caromTasks.idleStack);
            _free(stack);
        });
        stackRestore(starter);
    },

    caromSuspendTask__deps: ["$caromTasks", "$stackSave", "$stackRestore"],
    caromSuspendTask__postset: "if (WebAssembly.Suspending) _caromSuspendTask = new WebAssembly.Suspending(_caromSuspendTask);",
    /** @type {(workedSeconds: number) => boolean | Promise<boolean>} */
    caromSuspendTask: (workedSeconds) => {
        if (!WebAssembly.promising) {
            // An older browser cannot suspend a task, but it can ask about one.
            const patienceSeconds = 5;
            if (workedSeconds < caromTasks.askedAt + patienceSeconds) {
                return true;
            }
            const asked = performance.now();
            const goesOn = Module.askToGoOn();
            caromTasks.askedAt = workedSeconds + (performance.now() - asked) / 1000;
            return goesOn;
        }
        const own = stackSave();
        stackRestore(caromTasks.idleStack);
        // A message, since a browser delays timers, by a second in a hidden tab.
        return new Promise((resume) => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => {
                port1.close();
                stackRestore(own);
                resume(true);
            };
            port2.postMessage(null);
        });
    },

    caromDecode__deps: ["$UTF8ToString"],
    /** @type {(encoding: number, bytes: number, size: number, text: number) => number} */
    caromDecode: (encoding, bytes, size, text) => {
        try {
            const decoded = new TextDecoder(UTF8ToString(encoding)).decode(HEAPU8.subarray(bytes, bytes + size));
            for (let k = 0; k < decoded.length; ++k) {
                HEAPU16[text / 2 + k] = decoded.charCodeAt(k);
            }
            return decoded.length;
        } catch (unknownEncoding) {
            return -1;
        }
    },
});

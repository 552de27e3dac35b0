// The two ends of page.cpp, as a library for Emscripten's linker.

addToLibrary({
    caromCallPage__deps: ["$UTF8ToString", "$stringToNewUTF8", "$caromSend", "free"],
    caromCallPage__postset: "Module.send = caromSend;",
    /** @type {(name: number, list: number) => number} */
    caromCallPage: (name, list) => {
        const result = Module.pageCalls[UTF8ToString(name)](...JSON.parse(UTF8ToString(list)));
        return stringToNewUTF8(JSON.stringify([result]));
    },

    /** @type {(name: string, event: object) => unknown} */
    $caromSend: (name, event) => {
        const texts = [name, JSON.stringify(event)].map(stringToNewUTF8);
        const result = UTF8ToString(_caromReceive(texts[0], texts[1]));
        texts.forEach((text) => _free(text));
        return JSON.parse(result)[0];
    },
});

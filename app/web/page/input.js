// The mouse, fingers and keys. A hidden field holds the focus, so that input methods and the clipboard work.

const keyField = /** @type {HTMLTextAreaElement} */ (document.getElementById("keys"));
const isApple = /^(Mac|iP)/.test(navigator.platform);

/** @type {(event: MouseEvent | KeyboardEvent) => {shift: boolean, control: boolean, alt: boolean}} */
function modifiersOf(event) {
    const isAltGr = event.getModifierState("AltGraph") && !isApple; // Windows reports it as Ctrl and Alt.
    return {
        shift: event.shiftKey,
        control: (event.ctrlKey && !isAltGr) || (isApple && event.metaKey),
        alt: event.altKey && !isAltGr,
    };
}

/** @type {(event: MouseEvent) => object} */
function pointOf(event) {
    return { x: event.clientX / pageScale, y: event.clientY / pageScale, ...modifiersOf(event) };
}

function followPointers() {
    const steps = { pointerdown: "down", pointermove: "move", pointerup: "up", pointercancel: "up" };
    for (const [type, step] of Object.entries(steps)) {
        desk.addEventListener(type, (any) => {
            const event = /** @type {PointerEvent} */ (any);
            if (/** @type {Element} */ (event.target).closest("header")) {
                return;
            }
            if (step === "down") {
                desk.setPointerCapture(event.pointerId);
                keyField.focus({ preventScroll: true });
            }
            if (event.pointerType === "touch") {
                editor.send("touch", { ...pointOf(event), id: event.pointerId, step });
            } else {
                editor.send("mouse", { ...pointOf(event), buttons: event.buttons });
            }
        });
    }
    desk.onpointerleave = () => editor.send("leave", {});
    desk.onmousedown = desk.oncontextmenu = (event) => event.preventDefault();
}

function followWheel() {
    let touchpadUntil = 0;
    desk.addEventListener("wheel", (event) => {
        event.preventDefault();
        // A browser does not say which it is, but only a touchpad moves by a few pixels.
        const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
        if (isInPixels && (Math.abs(event.deltaY) < 50 || event.timeStamp < touchpadUntil)) {
            touchpadUntil = event.timeStamp + 250;
        }
        const notches = Math.sign(event.deltaY) * Math.max(1, Math.round(Math.abs(event.deltaY) / 120));
        const gain = event.ctrlKey ? 4 : 1; // A pinch comes as a slow wheel with Ctrl.
        editor.send("wheel", {
            ...pointOf(event),
            right: Math.round(event.deltaX),
            down: Math.round(event.deltaY * gain),
            notches: event.timeStamp < touchpadUntil ? 0 : notches,
        });
    }, { passive: false });
}

/** @type {(event: KeyboardEvent) => void} */
function passKey(event) {
    const modifiers = modifiersOf(event);
    const isForInputMethod = event.isComposing || event.keyCode === 229 || /^(Dead|Unidentified)$/.test(event.key);
    const typesWithOption = isApple && event.altKey && !keyField.readOnly && event.key.length === 1;
    const isPaste = (modifiers.control && !event.shiftKey && event.key.toLowerCase() === "v") ||
        (modifiers.control && event.code === "KeyV" && event.key > "~") || (event.shiftKey && event.key === "Insert");
    const isBrowsers = /^(F5|F11|F12)$/.test(event.key) || (modifiers.control && /^Key[RL]$/.test(event.code));
    // On a Mac, Option changes the letter.
    const key = isApple && event.altKey && keyField.readOnly ? event.code.replace("Key", "") : event.key;
    if ((isForInputMethod && key === event.key) || typesWithOption || isPaste || isBrowsers) {
        return;
    }
    const isDown = event.type === "keydown";
    const isTaken = editor.send("key", { key, code: event.code, isDown, repeats: event.repeat, ...modifiers });
    if (isTaken || !(modifiers.control || modifiers.alt)) {
        event.preventDefault();
    }
}

function followKeys() {
    /** @type {(text: string | null) => void} */
    const commit = (text) => {
        keyField.value = "";
        editor.send("compose", { text });
    };
    addEventListener("keydown", passKey);
    addEventListener("keyup", passKey);
    keyField.addEventListener("compositionupdate", (event) => editor.send("compose", { draft: event.data }));
    keyField.addEventListener("compositionend", (event) => commit(event.data));
    keyField.addEventListener("input", (event) => {
        if (!(/** @type {InputEvent} */ (event).isComposing) && keyField.value !== "") {
            commit(keyField.value);
        }
    });
    if (window === top) { // A frame must not take the keys from the page around it.
        keyField.focus();
    }
}

const inputCalls = {
    /** @type {(takesText: boolean, x: number, y: number) => void} */
    placeCaret(takesText, x, y) {
        keyField.readOnly = !takesText;
        Object.assign(keyField.style, { left: x * pageScale + "px", top: y * pageScale + "px" });
    },

    /** A screen keyboard comes up only as a field gets the focus. */
    showKeyboard() {
        if (navigator.maxTouchPoints > 0) {
            keyField.blur();
            keyField.focus({ preventScroll: true });
        }
    },
};

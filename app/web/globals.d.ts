// What the scripts use that TypeScript 4.8 does not know: Emscripten's names, and newer parts of the web.

interface EditorOptions {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): unknown;
    askToGoOn(): boolean;
    pageCalls: Record<string, (...values: any[]) => unknown>;
}

interface Editor extends EditorOptions {
    send(name: string, event: object): unknown;
    callMain(words: string[]): void;
    HEAPU8: Uint8Array;
    FS: {
        analyzePath(path: string): { exists: boolean };
        readFile(path: string): Uint8Array;
        writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
        unlink(path: string): void;
    };
}

declare function createEditor(options: EditorOptions): Promise<Editor>;

// In a library for the linker.
declare const Module: Editor;
declare const wasmTable: WebAssembly.Table;
declare const HEAPU8: Uint8Array;
declare const HEAPU16: Uint16Array;
declare const caromTasks: { stackBytes: number; idleStack: number; askedAt: number };
declare function addToLibrary(members: object): void;
declare function stackSave(): number;
declare function stackRestore(address: number): void;
declare function stringToNewUTF8(text: string): number;
declare function UTF8ToString(address: number): string;
declare function _caromReceive(name: number, event: number): number;
declare function _emscripten_stack_get_base(): number;
declare function _malloc(bytes: number): number;
declare function _free(address: number): void;

declare namespace WebAssembly {
    const promising: ((entry: (task: number) => void) => (task: number) => Promise<void>) | undefined;
}

declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
    constructor(format: string);
}

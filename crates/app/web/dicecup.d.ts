// What wasm-bindgen makes of the modules in src, where each is documented.

export default function load(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export class App {
  constructor(
    languages: string,
    address: string,
    assets: string,
    sendJob: (json: string) => Promise<string | null>,
  );
  request(
    method: string,
    url: string,
    body: Uint8Array,
    fromScript: boolean,
  ): Promise<{ status: number; contentType: string; body: string; file?: string; free(): void }>;
  follow(path: string, query: string): Promise<{ next(): Promise<string>; free(): void }>;
  catchUp(code?: string): void;
}

export class Solver {
  work(job: string): Promise<string>;
}

export function calculatesRightly(): boolean;

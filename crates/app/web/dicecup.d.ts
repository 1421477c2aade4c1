// What wasm-bindgen makes of src/lib.rs and src/solver.rs, where each is documented.

export default function load(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export class App {
  constructor(languages: string, address: string, assets: string);
  request(
    method: string,
    url: string,
    body: Uint8Array,
  ): Promise<{ status: number; contentType: string; body: string; file?: string; free(): void }>;
  follow(path: string, query: string): void;
  finish(answer: string): void;
  poll(
    behind: boolean,
  ): Promise<{ update?: string; trouble: string; jobs: string[]; wait?: number; free(): void }>;
}

export class Solver {
  static giveUp(job: string): string;
  work(job: string): Promise<string>;
}

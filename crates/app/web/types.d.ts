// What the build adds to these scripts.

declare const EDITION: string;
declare const FILES: string[];
declare const PAGE: string;

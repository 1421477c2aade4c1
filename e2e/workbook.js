// Writes the least .xlsx that has some cells.

import { crc32 } from "node:zlib";

const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** Packs each `[value, width in bytes]`, with its lowest byte first. */
function pack(...fields) {
  const pieces = fields.map(([value, width]) => {
    const piece = Buffer.alloc(width);
    piece.writeUIntLE(value, 0, width);
    return piece;
  });
  return Buffer.concat(pieces);
}

/** A zip archive of `parts`, which has the text of each by its name. Nothing is compressed. */
function zip(parts) {
  const files = [];
  const directory = [];
  let offset = 0;
  for (const [path, text] of Object.entries(parts)) {
    const name = Buffer.from(path);
    const data = Buffer.from(text);
    const sizes = pack([crc32(data), 4], [data.length, 4], [data.length, 4], [name.length, 4]);
    // The version that reads it, then no flags, no compression, and no time of change.
    const header = Buffer.concat([pack([20, 2]), Buffer.alloc(8), sizes]);
    const file = Buffer.concat([pack([0x04034b50, 4]), header, name, data]);
    const place = Buffer.concat([Buffer.alloc(10), pack([offset, 4])]);
    directory.push(Buffer.concat([pack([0x02014b50, 4], [20, 2]), header, place, name]));
    files.push(file);
    offset += file.length;
  }
  const listing = Buffer.concat(directory);
  const counts = pack([files.length, 2], [files.length, 2], [listing.length, 4], [offset, 4]);
  const end = Buffer.concat([pack([0x06054b50, 4], [0, 4]), counts, Buffer.alloc(2)]);
  return Buffer.concat([...files, listing, end]);
}

function cellXml(cell) {
  if (typeof cell === "number") {
    return `<c><v>${cell}</v></c>`;
  }
  return `<c t="inlineStr"><is><t>${cell}</t></is></c>`;
}

function link(id, kind, target) {
  return `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${kind}" Target="${target}"/>`;
}

/** A file to pick, of `tabs`. Each has a `name`, and `rows` of numbers and texts. */
export function workbook(tabs) {
  const parts = {};
  let links = "";
  let sheets = "";
  for (const [index, { name, rows }] of tabs.entries()) {
    const xml = rows.map((row) => `<row>${row.map(cellXml).join("")}</row>`).join("");
    parts[`xl/worksheets/${index}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
    links += link(`r${index}`, "worksheet", `worksheets/${index}.xml`);
    sheets += `<sheet name="${name}" sheetId="${index}" r:id="r${index}"/>`;
  }
  const root = link("r", "officeDocument", "xl/workbook.xml");
  parts["_rels/.rels"] = `<Relationships>${root}</Relationships>`;
  parts["xl/_rels/workbook.xml.rels"] = `<Relationships>${links}</Relationships>`;
  parts["xl/workbook.xml"] =
    `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${sheets}</sheets></workbook>`;
  return { name: "year.xlsx", mimeType: "application/octet-stream", buffer: zip(parts) };
}

import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import type { Parcel } from "../core/parcel.js";
import type { ParcelStore } from "./parcel-store.js";

/** Keeps parcels in one JSON file, so that they outlast the process. */
export class FileStore implements ParcelStore {
  constructor(private readonly file: string) {}

  get(code: string): Parcel | undefined {
    return this.all().find((parcel) => parcel.code === code);
  }

  put(parcel: Parcel): void {
    this.save([...this.allBut(parcel.code), parcel]);
  }

  remove(code: string): void {
    this.save(this.allBut(code));
  }

  all(): Parcel[] {
    return existsSync(this.file) ? JSON.parse(readFileSync(this.file, "utf8")) : [];
  }

  private allBut(code: string): Parcel[] {
    return this.all().filter((parcel) => parcel.code !== code);
  }

  private save(parcels: Parcel[]): void {
    writeFileSync(`${this.file}.tmp`, JSON.stringify(parcels));
    renameSync(`${this.file}.tmp`, this.file);
  }
}

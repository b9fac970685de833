import "vitest";

declare module "vitest" {
  interface TaskMeta {
    acceptance?: { spec: string; scenario: string };
  }
}

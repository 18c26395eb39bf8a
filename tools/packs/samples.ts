import { paragraph, type Filed, type PackSource } from "./pack";

export interface Sample extends Filed {
  name: string;
  icon: string;
  description: string;
}

export interface SampleSource<Entry extends Sample> extends PackSource<Entry> {
  /** Closes every description, to say that the entry is not the rulebook's. */
  notice?: string;
}

export function descriptionOf({ description }: Sample, notice?: string): string {
  return [description, notice].flatMap((text) => (text ? paragraph(text) : [])).join("");
}

// What a line's words say about it, whatever stands around it.

const SENTENCE_WORD =
  /(?:^| )(?:is|are|was|has|have|does|can|not|it|its|they|their|this|these|that|which|when|you)(?: |$)/i;

export function startsWithArticle(text: string): boolean {
  return /^(?:a|an|the) /i.test(text);
}

export function soundsLikeSentence(text: string): boolean {
  return SENTENCE_WORD.test(text);
}

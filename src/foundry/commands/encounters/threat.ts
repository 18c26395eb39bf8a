export async function measureThreatOf(_a: Actor.Implementation): Promise<void> {}

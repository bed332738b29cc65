/** What a view draws over the map. */
interface Overlay {
  /** An exception is a link that only hosts with rules of their own take. */
  arrows?: { link: number; share: number; exception?: boolean }[];
  targets?: number[];
  sources?: number[];
  notes?: { node: number; text: string }[];
  selectedLink?: number;
}

/** A view's answer to the present moment. */
interface Scene {
  overlay: Overlay;
  details: Node[];
}

interface View {
  /** Fills the pickers, after the network has changed. */
  offer(network: import("../webapp/js/network.js").Network): void;
  scene(network: import("../webapp/js/network.js").Network): Promise<Scene>;
  clear(): void;
}

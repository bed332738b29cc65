package org.pathwise.routing.network;

/** A binary heap of node numbers, ordered by an array of keys that its user may lower. It boxes nothing. */
public final class NodeHeap {
    private final double[] keys;
    private final int[] heap;
    /** A node's place in the heap plus one, or 0 while it is outside. */
    private final int[] place;

    private int size;

    public NodeHeap(double[] keys) {
        this.keys = keys;
        heap = new int[keys.length];
        place = new int[keys.length];
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        while (size > 0) {
            place[heap[--size]] = 0;
        }
    }

    /** Adds a node, or moves it up after its key has fallen. */
    public void offer(int node) {
        int at = place[node] == 0 ? size++ : place[node] - 1;
        while (at > 0 && keys[heap[(at - 1) / 2]] > keys[node]) {
            put(heap[(at - 1) / 2], at);
            at = (at - 1) / 2;
        }
        put(node, at);
    }

    /** Removes and returns the node with the least key. */
    public int poll() {
        int least = heap[0];
        int node = heap[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            if (child + 1 < size && keys[heap[child + 1]] < keys[heap[child]]) {
                child++;
            }
            if (keys[heap[child]] >= keys[node]) {
                break;
            }
            put(heap[child], at);
            at = child;
        }
        put(node, at);
        place[least] = 0;
        return least;
    }

    private void put(int node, int at) {
        heap[at] = node;
        place[node] = at + 1;
    }
}

package org.pathwise.onos.install;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.onosproject.core.GroupId;
import org.onosproject.net.DeviceId;
import org.onosproject.net.flow.FlowRule;

/**
 * Keeps the switches' rules and groups as they are wanted, by difference. Each rule changes atomically.
 *
 * <p>Say what is wanted with {@link #set}, then {@link #commit}; changes that must follow others go into the next commit.
 * Call {@link #maintain} several times a second. One thread makes all calls, except where noted.
 */
public final class Installer {
    /** An installer uses this many group numbers, from its first one up. */
    public static final int GROUP_NUMBERS = 1 << 28;

    private static final Duration PATIENCE = Duration.ofMillis(1500);
    private static final long POLL_MS = 5;
    private static final long IDLE_GROUP_MS = 10_000;

    private final Switches switches;
    private final int firstGroupNumber;
    private final long patienceMs;
    private final Map<Object, List<Rule>> rulesByPurpose = new HashMap<>();
    private final Map<DeviceId, Channel> channels = new LinkedHashMap<>();
    private final BlockingQueue<Runnable> inbox = new LinkedBlockingQueue<>();
    private int groupCount;
    private long groupsSweptMs = nowMs();

    public Installer(Switches switches, int firstGroupNumber) {
        this(switches, firstGroupNumber, PATIENCE, new SplittableRandom());
    }

    /**
     * Sets what the other constructor leaves at its default.
     *
     * @param patience how long a commit waits after the last answer from any switch
     * @param random keeps group numbers apart from those of an earlier run
     */
    public Installer(Switches switches, int firstGroupNumber, Duration patience, SplittableRandom random) {
        this.switches = switches;
        this.firstGroupNumber = firstGroupNumber;
        patienceMs = patience.toMillis();
        groupCount = random.nextInt(GROUP_NUMBERS);
    }

    /** Rules are sent only to connected switches. One that comes back gets all of its rules and groups anew. */
    public void setConnected(DeviceId device, boolean connected) {
        channel(device).setConnected(connected);
    }

    /** Any thread may report that a switch may have lost its rules or groups. */
    public void reportEmptied(DeviceId device) {
        inbox.add(() -> {
            Channel channel = channel(device);
            boolean connected = channel.isConnected();
            channel.setConnected(false);
            channel.setConnected(connected);
        });
    }

    /** Any thread may report that a rule has left ONOS's store. If it is still wanted, it is added again. */
    public void reportRemoved(FlowRule rule) {
        inbox.add(() -> channel(rule.deviceId()).rules.distrust(rule));
    }

    /**
     * Replaces the rules that serve one purpose.
     *
     * @param purpose any value with {@code equals}
     */
    public void set(Object purpose, Collection<Rule> rules) {
        List<Rule> old =
                rules.isEmpty() ? rulesByPurpose.remove(purpose) : rulesByPurpose.put(purpose, List.copyOf(rules));
        Set<Rule> unwanted = old == null ? new HashSet<>() : new HashSet<>(old);
        for (Rule rule : rules) {
            if (!unwanted.remove(rule)) {
                channel(rule.device()).rules.want(rule);
            }
        }
        unwanted.forEach(rule -> channel(rule.device()).rules.withdraw(rule));
    }

    /**
     * Returns once all that is wanted is in force, on every connected switch that is not {@link #behind}.
     *
     * @return false if a switch fell behind meanwhile
     */
    public boolean commit() throws InterruptedException {
        readInbox();
        List<Channel> awaited = new ArrayList<>(channels.values());
        boolean complete = true;
        long heardMs = nowMs();
        while (true) {
            awaited.removeIf(channel -> !channel.isAwaited());
            if (awaited.isEmpty()) {
                return complete;
            }
            long sendingMs = nowMs();
            awaited.forEach(channel -> channel.advance(nowMs()));
            // Storing groups takes ONOS a while, which is no fault of the switches.
            heardMs += nowMs() - sendingMs;
            Runnable news = inbox.poll(POLL_MS, TimeUnit.MILLISECONDS);
            if (news != null) {
                news.run();
                readInbox();
                heardMs = nowMs();
            } else if (nowMs() - heardMs > patienceMs) {
                awaited.forEach(Channel::fallBehind);
            }
            complete &= awaited.stream().noneMatch(Channel::isBehind);
        }
    }

    /** Without waiting: removes replaced rules and idle groups, and tries the switches that are behind again. */
    public void maintain() {
        readInbox();
        channels.values().forEach(channel -> channel.advance(nowMs()));
        if (nowMs() - groupsSweptMs > IDLE_GROUP_MS) {
            groupsSweptMs = nowMs();
            removeIdleGroups();
        }
    }

    /** Removes the groups that no rule has used since the previous time. */
    public void removeIdleGroups() {
        channels.values().stream().filter(Channel::isIdle).forEach(channel -> channel.rules.removeIdleGroups());
    }

    /** Compares a switch's rules with ONOS's store. The next commit adds what is missing and removes what is not ours. */
    public void audit(DeviceId device) {
        readInbox();
        if (channel(device).isIdle()) {
            channel(device).rules.audit();
        }
    }

    /**
     * Lets new rules replace those that an earlier run left in ONOS's store, one by one as they are wanted.
     *
     * @param inTheWay the old rules that the next commit removes instead
     */
    public void inherit(Collection<DeviceId> devices, Predicate<FlowRule> inTheWay) {
        devices.forEach(device -> channel(device).rules.inherit(inTheWay));
    }

    /**
     * Until the next sweep, gives new rules their highest priority, so that they cover or overwrite any that a switch has
     * kept from before a restart of ONOS. The first change of such a rule takes two exchanges instead of one.
     */
    public void cover(DeviceId device) {
        channel(device).rules.cover();
    }

    /** Removes the rules and groups that an earlier run left in ONOS's store, all at once. */
    public void sweep(Collection<DeviceId> devices) throws InterruptedException {
        devices.forEach(device -> channel(device).rules.audit());
        commit();
        devices.forEach(device -> channel(device).rules.groups().removeStrays());
    }

    /** Removes every rule and group, including those of earlier runs. */
    public void clear() throws InterruptedException {
        List.copyOf(rulesByPurpose.keySet()).forEach(purpose -> set(purpose, List.of()));
        commit();
        channels.values().forEach(channel -> channel.rules.groups().removeAll());
        sweep(List.copyOf(channels.keySet()));
    }

    /** Whether a switch has confirmed all that is wanted of it. */
    public boolean isInForce(DeviceId device) {
        return channel(device).rules.inForce();
    }

    /** The connected switches that refuse a rule or do not answer. */
    public Set<DeviceId> behind() {
        return channels.entrySet().stream()
                .filter(entry -> entry.getValue().isBehind())
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    public int ruleCount() {
        return channels.values().stream()
                .mapToInt(channel -> channel.rules.size())
                .sum();
    }

    public int groupCount() {
        return channels.values().stream()
                .mapToInt(channel -> channel.rules.groups().size())
                .sum();
    }

    private void readInbox() {
        for (Runnable news = inbox.poll(); news != null; news = inbox.poll()) {
            news.run();
        }
    }

    private Channel channel(DeviceId device) {
        return channels.computeIfAbsent(device, key -> {
            GroupTable groups = new GroupTable(device, switches, this::freshGroupId);
            return new Channel(new SwitchRules(device, switches, groups), inbox::add);
        });
    }

    private GroupId freshGroupId() {
        groupCount = (groupCount + 1) % GROUP_NUMBERS;
        return new GroupId(firstGroupNumber + groupCount);
    }

    private static long nowMs() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }
}

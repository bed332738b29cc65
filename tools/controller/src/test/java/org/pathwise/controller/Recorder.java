package org.pathwise.controller;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A fake of one of ONOS's wide interfaces. It keeps every call, and answers those that it was taught. */
public final class Recorder<T> {
    private record Call(String method, List<Object> arguments) {}

    public final T fake;
    private final List<Call> calls = new ArrayList<>();
    private final Map<String, Function<List<Object>, Object>> answers = new HashMap<>();

    public Recorder(Class<T> type) {
        answer("hashCode", arguments -> hashCode());
        fake = type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, given) -> {
            List<Object> arguments = given == null ? List.of() : Arrays.asList(given);
            calls.add(new Call(method.getName(), arguments));
            return answers.getOrDefault(method.getName(), untaught -> null).apply(arguments);
        }));
    }

    public Recorder<T> answer(String method, Function<List<Object>, Object> answer) {
        answers.put(method, answer);
        return this;
    }

    /** One argument of each call of the method that has not been taken yet. */
    @SuppressWarnings("unchecked")
    public <A> List<A> take(String method, int argument) {
        List<Call> taken =
                calls.stream().filter(call -> call.method().equals(method)).toList();
        calls.removeIf(call -> call.method().equals(method));
        return taken.stream().map(call -> (A) call.arguments().get(argument)).toList();
    }
}

"""Writes machine code for the processor in this computer, with LLVM. It is compiled in memory, in
milliseconds, and runs without the interpreter.

Arithmetic on a `Value` computes nothing: it adds an instruction to the function being written.
"""

import os
import platform
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from llvmlite import binding, ir  # type: ignore[import-untyped]

HALF, FLOAT, INT32, INT = ir.HalfType(), ir.FloatType(), ir.IntType(32), ir.IntType(64)
POINTER = ir.PointerType()
SIGNATURE = ir.FunctionType(ir.VoidType(), [POINTER, INT, INT])

binding.initialize_native_target()
binding.initialize_native_asmprinter()
_FEATURES = binding.get_host_cpu_features()
_UNWANTED = tuple(os.environ.get("NEXT_WORD_LAB_WITHOUT", "").split())
_FEATURES.update({name: False for name in _FEATURES if name.startswith(_UNWANTED)})
_ARM = platform.machine().lower() in ("arm64", "aarch64")

LANES = 16 if _FEATURES.get("avx512f") else 8 if _FEATURES.get("avx") or _ARM else 4
"""The numbers in a vector. Arm has twice as many registers, so a vector takes two there."""
WIDENS_FLOAT16 = bool(_FEATURES.get("f16c") or _ARM)


class Value:
    """A number or a vector in the function being written. A number meets a vector in every lane."""

    def __init__(self, code: "Function", raw: Any) -> None:
        self.code, self._raw = code, raw

    @property
    def raw(self) -> Any:
        return self._raw

    def _with(self, other: "Operand", for_integers: str, for_floats: str = "", *first: str) -> "Value":
        left, right = self.code.alike(self, other)
        name = for_floats if getattr(left.type, "element", left.type) == FLOAT else for_integers
        return Value(self.code, getattr(self.code.builder, name)(*first, left, right))

    def __add__(self, other: "Operand") -> "Value":
        return self._with(other, "add", "fadd")

    def __sub__(self, other: "Operand") -> "Value":
        return self._with(other, "sub", "fsub")

    def __mul__(self, other: "Operand") -> "Value":
        return self._with(other, "mul", "fmul")

    def __truediv__(self, other: "Operand") -> "Value":
        """Integers are rounded down."""
        return self._with(other, "udiv", "fdiv")

    def __and__(self, other: "Operand") -> "Value":
        return self._with(other, "and_")

    def __lshift__(self, other: "Operand") -> "Value":
        return self._with(other, "shl")

    def __lt__(self, other: "Operand") -> "Value":
        return self._with(other, "icmp_signed", "fcmp_ordered", "<")

    def __gt__(self, other: "Operand") -> "Value":
        return self._with(other, "icmp_signed", "fcmp_ordered", ">")

    def equals(self, other: "Operand") -> "Value":
        return self._with(other, "icmp_signed", "fcmp_ordered", "==")

    def at_least(self, other: "Operand") -> "Value":
        return Value(self.code, self.code.builder.select((self < other).raw, *self.code.alike(other, self)))

    def at_most(self, other: "Operand") -> "Value":
        return Value(self.code, self.code.builder.select((self > other).raw, *self.code.alike(other, self)))

    def cast(self, instruction: str, element: Any) -> "Value":
        raw = self.raw
        kind = ir.VectorType(element, raw.type.count) if isinstance(raw.type, ir.VectorType) else element
        return Value(self.code, getattr(self.code.builder, instruction)(raw, kind))

    def times_plus(self, factor: "Operand", term: "Operand") -> "Value":
        """In one instruction, where the processor has it."""
        return self.code.intrinsic("fmuladd", *self.code.alike(self, factor, term))

    def sqrt(self) -> "Value":
        return self.code.intrinsic("sqrt", self.raw)

    def sum(self) -> "Value":
        return self.code.intrinsic("vector.reduce.fadd", FLOAT(-0.0), self.raw, flags=("reassoc",))

    def shuffled(self, other: "Value", lanes: list[int]) -> "Value":
        """Those lanes of this vector and the other, counted on from one to the next."""
        order = ir.VectorType(INT32, len(lanes))(lanes)
        return Value(self.code, self.code.builder.shuffle_vector(self.raw, other.raw, order))


Operand = Value | float


class Variable(Value):
    """A value that a loop can change."""

    def __init__(self, code: "Function", start: float, element: Any = FLOAT, lanes: int = 0) -> None:
        kind = ir.VectorType(element, lanes) if lanes else element
        super().__init__(code, code.reserve(kind))
        code.builder.store(kind(start), self._raw)

    @property
    def raw(self) -> Any:
        return self.code.builder.load(self._raw)

    def set(self, value: Operand) -> None:
        self.code.builder.store(self.code.alike(self, value)[1], self._raw)


@dataclass(frozen=True)
class Memory:
    """An array in the function being written. Adding to it gives the array from that place on."""

    code: "Function"
    pointer: Any
    element: Any

    def __add__(self, offset: Value | int) -> "Memory":
        index = offset.raw if isinstance(offset, Value) else INT(offset)
        pointer = self.code.builder.gep(self.pointer, [index], source_etype=self.element)
        return Memory(self.code, pointer, self.element)

    def __getitem__(self, index: Value | int) -> Value:
        return Value(self.code, self.code.builder.load((self + index).pointer, typ=self.element))

    def __setitem__(self, index: Value | int, value: Value) -> None:
        """A vector fills as many places as it has lanes."""
        self.code.builder.store(value.raw, (self + index).pointer, align=4)

    def vector(self, index: Value | int, lanes: int) -> Value:
        kind = ir.VectorType(self.element, lanes)
        return Value(self.code, self.code.builder.load((self + index).pointer, typ=kind, align=2))

    def prefetch(self) -> None:
        """Start to bring this into the processor's cache. It is harmless past the end of an array."""
        self.code.call("llvm.prefetch.p0", ir.VoidType(), self.pointer, INT32(0), INT32(3), INT32(1))


@dataclass(frozen=True)
class Compiled:
    """Machine code, which lasts as long as this object."""

    address: int
    engine: Any


class Function:
    """A function being written. It takes a list of 64-bit arguments, and two integers."""

    def __init__(self) -> None:
        self._module = ir.Module()
        function = ir.Function(self._module, SIGNATURE, "run")
        function.attributes.add("nounwind")
        self._entry = ir.IRBuilder(function.append_basic_block())
        self.builder = ir.IRBuilder(function.append_basic_block())
        self._entry.position_before(self._entry.branch(self.builder.block))
        self.arguments = Memory(self, function.args[0], INT)
        self.integers = Value(self, function.args[1]), Value(self, function.args[2])
        self._taken = 0

    def integer(self) -> Value:
        """The next argument."""
        self._taken += 1
        return self.arguments[self._taken - 1]

    def number(self) -> Value:
        """The next argument, which holds the bits of a float32."""
        return self.integer().cast("trunc", INT32).cast("bitcast", FLOAT)

    def array(self, element: Any = FLOAT) -> Memory:
        """The next argument, which holds an address."""
        return self.at(self.integer(), element)

    def at(self, address: Value, element: Any) -> Memory:
        return Memory(self, self.builder.inttoptr(address.raw, POINTER), element)

    def reserve(self, kind: Any) -> Any:
        return self._entry.alloca(kind)

    def scratch(self, size: int) -> Memory:
        address = self.builder.ptrtoint(self.reserve(ir.ArrayType(FLOAT, size)), INT)
        return self.at(Value(self, address), FLOAT)

    def alike(self, *operands: Operand) -> list[Any]:
        """The operands in one type: that of the vector, if there is one."""
        raws: list[Any] = [one.raw if isinstance(one, Value) else one for one in operands]
        kinds = [raw.type for raw in raws if isinstance(raw, ir.Value)]
        kind = next((kind for kind in kinds if isinstance(kind, ir.VectorType)), kinds[0])
        return [self._spread(raw, kind) if isinstance(raw, ir.Value) else kind(raw) for raw in raws]

    def _spread(self, raw: Any, kind: Any) -> Any:
        if raw.type == kind:
            return raw
        first = Value(self, self.builder.insert_element(kind(None), raw, INT32(0)))
        return first.shuffled(first, [0] * kind.count).raw

    def call(self, name: str, result: Any, *raws: Any, flags: tuple[str, ...] = ()) -> Value:
        kind = ir.FunctionType(result, [raw.type for raw in raws])
        function = self._module.globals.get(name) or ir.Function(self._module, kind, name)
        return Value(self, self.builder.call(function, raws, fastmath=flags))

    def call_address(self, address: Value, *raws: Any) -> None:
        kind = ir.FunctionType(ir.VoidType(), [raw.type for raw in raws])
        self.builder.call(self.builder.inttoptr(address.raw, kind.as_pointer()), raws)

    def intrinsic(self, name: str, *raws: Any, flags: tuple[str, ...] = ()) -> Value:
        last = raws[-1].type
        suffix = f"v{last.count}f32" if isinstance(last, ir.VectorType) else "f32"
        return self.call(f"llvm.{name}.{suffix}", raws[0].type, *raws, flags=flags)

    @contextmanager
    def when(self, condition: Value) -> Iterator[None]:
        with self.builder.if_then(condition.raw):
            yield

    @contextmanager
    def loop(self, stop: Operand, step: int = 1) -> Iterator[Variable]:
        """As `range(0, stop, step)`, but the body may set the counter."""
        counter = Variable(self, 0, INT)
        test, body, after = (self.builder.append_basic_block() for _ in range(3))
        self.builder.branch(test)
        self.builder.position_at_end(test)
        self.builder.cbranch((counter < stop).raw, body, after)
        self.builder.position_at_end(body)
        yield counter
        counter.set(counter + step)
        self.builder.branch(test)
        self.builder.position_at_end(after)

    def compile(self) -> Compiled:
        self.builder.ret_void()
        machine = binding.Target.from_triple(binding.get_process_triple()).create_target_machine(
            binding.get_host_cpu_name(), _FEATURES.flatten(), jit=True
        )
        self._module.triple, self._module.data_layout = machine.triple, str(machine.target_data)
        module = binding.parse_assembly(str(self._module))
        module.verify()
        passes = binding.create_new_module_pass_manager()
        passes.add_sroa_pass()  # variables go into registers
        passes.run(module, binding.create_pass_builder(machine, binding.create_pipeline_tuning_options()))
        engine = binding.create_mcjit_compiler(module, machine)
        engine.finalize_object()
        return Compiled(engine.get_function_address("run"), engine)

"""What the compiled code needs beyond Numba's own: stack arrays, bit counts and wide vectors."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic
from numpy.typing import NDArray

from calculation_qt.analysis.coach.network import HIDDEN, WIDTH, Network

Function = TypeVar("Function", bound=Callable[..., Any])
Bytes = NDArray[np.int8]
Rows = NDArray[np.int16]
Integers = NDArray[np.int64]
Floats = NDArray[np.float32]

_INT32 = ir.IntType(32)
_FLOAT = ir.FloatType()
_PARALLEL_SUMS = 4


def compiled(function: Function) -> Function:
    """Compile without reference counting, which would cost more than the work. No heap arrays."""
    options: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "fastmath": True}
    return cast(Function, numba.njit(**options)(function))


def _primitive(definition: Callable[..., Any]) -> Callable[..., Any]:
    return cast(Callable[..., Any], cast(Any, intrinsic)(prefer_literal=True)(definition))


@_primitive
def scratch(_typing: Any, size: Any, dtype: Any) -> Any:
    """An uninitialised array of constant size that lives until the calling function returns."""
    array_type = cast(Any, types.Array)(dtype.dtype, 1, "C")

    def generate(context: Any, builder: Any, _signature: Any, _arguments: Any) -> Any:
        element = context.get_data_type(dtype.dtype)
        stride = context.get_constant(types.intp, context.get_abi_sizeof(element))
        array = context.make_array(array_type)(context, builder)
        data = cast(Any, cgutils).alloca_once(builder, element, size=size.literal_value)
        shape = [context.get_constant(types.intp, size.literal_value)]
        context.populate_array(
            array, data=data, shape=shape, strides=[stride], itemsize=stride, meminfo=None
        )
        return array._getvalue()

    return array_type(size, dtype), generate


@_primitive
def count_bits(_typing: Any, _mask: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), generate


def _splat(builder: Any, value: Any, lanes: int) -> Any:
    vector = ir.Constant(ir.VectorType(value.type, lanes), None)
    first = builder.insert_element(vector, value, _INT32(0))
    return builder.shuffle_vector(first, vector, ir.Constant(ir.VectorType(_INT32, lanes), None))


def _vector_at(builder: Any, data: Any, index: Any, vector_type: Any) -> Any:
    start = builder.gep(data, [builder.mul(index, index.type(vector_type.count))])
    return builder.bitcast(start, vector_type.as_pointer())


@_primitive
def hidden_layer(_typing: Any, table: Any, rows: Any, count: Any, weights: Any, out: Any) -> Any:
    """``out = relu(table[rows[:count]].sum(0)) @ weights``, held in vector registers."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        tools: Any = cgutils
        table_data, row_data, weight_data, out_data = (
            context.make_array(signature.args[index])(context, builder, arguments[index]).data
            for index in (0, 1, 3, 4)
        )
        index_type = arguments[2].type
        wide, narrow = ir.VectorType(ir.IntType(16), WIDTH), ir.VectorType(_FLOAT, HIDDEN)
        zeros = ir.Constant(wide, None)
        total = tools.alloca_once_value(builder, zeros)
        with tools.for_range(builder, arguments[2]) as loop:
            row = builder.zext(builder.load(builder.gep(row_data, [loop.index])), index_type)
            addend = builder.load(_vector_at(builder, table_data, row, wide), align=2)
            builder.store(builder.add(builder.load(total), addend), total)
        sums = builder.load(total)
        active = builder.select(builder.icmp_signed(">", sums, zeros), sums, zeros)
        inputs = tools.alloca_once(builder, _FLOAT, size=WIDTH)
        floats = builder.sitofp(active, ir.VectorType(_FLOAT, WIDTH))
        builder.store(floats, builder.bitcast(inputs, floats.type.as_pointer()), align=4)

        parts = [
            tools.alloca_once_value(builder, ir.Constant(narrow, None))
            for _ in range(_PARALLEL_SUMS)
        ]
        with tools.for_range(builder, index_type(WIDTH // _PARALLEL_SUMS)) as loop:
            first = builder.mul(loop.index, index_type(_PARALLEL_SUMS))
            for offset, part in enumerate(parts):
                unit = builder.add(first, index_type(offset))
                value = _splat(builder, builder.load(builder.gep(inputs, [unit])), HIDDEN)
                column = builder.load(_vector_at(builder, weight_data, unit, narrow), align=4)
                product = builder.fmul(value, column, flags=["fast"])
                builder.store(builder.fadd(builder.load(part), product, flags=["fast"]), part)
        result = builder.load(parts[0])
        for part in parts[1:]:
            result = builder.fadd(result, builder.load(part))
        builder.store(result, builder.bitcast(out_data, narrow.as_pointer()), align=4)
        return context.get_dummy_value()

    return types.none(table, rows, types.int64, weights, out), generate


def aligned_network(network: Network) -> Network:
    return network._replace(rows=aligned(network.rows), hidden=aligned(network.hidden))


def aligned(array: NDArray[Any]) -> NDArray[Any]:
    """A copy that starts on a cache line, so that no vector load straddles two."""
    memory = np.empty(array.nbytes + 64, np.uint8)
    start = -memory.ctypes.data % 64
    copy = memory[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy

"""A route's arguments, read from a request as FastAPI has declared them.

FastAPI's own way allows for much that no route here uses, and costs more than most routes do.
"""

from typing import Any

from fastapi import Request
from fastapi.dependencies.models import Dependant
from fastapi.exceptions import RequestValidationError


def is_plain(declared: Dependant) -> bool:
    """Whether `arguments_for` can give this function all that it asks for."""
    others = (
        declared.header_params,
        declared.cookie_params,
        declared.body_params[1:],
        declared.response_param_name,
        declared.background_tasks_param_name,
    )
    return not any(others) and all(map(is_plain, declared.dependencies))


async def arguments_for(declared: Dependant, request: Request, body: object) -> dict[str, Any]:
    """Dependencies come first, so a stranger learns nothing from how parameters are refused."""
    values: dict[Any, Any] = {}
    for part in declared.dependencies:
        assert part.call
        values[part.name] = await part.call(**await arguments_for(part, request, body))
    for field in declared.path_params:
        values[field.name] = _checked(field, request.path_params[field.alias], field.alias)
    for field in declared.query_params:
        values[field.name] = _checked(field, request.query_params.get(field.alias), field.alias)
    for field in declared.body_params:
        values[field.name] = _checked(field, body, "body")
    values[declared.request_param_name] = values[declared.http_connection_param_name] = request
    values.pop(None, None)
    return values


def _checked(field: Any, sent: object, place: str) -> object:
    if sent is not None:
        value, errors = field.validate(sent, loc=(place,))
    elif field.field_info.is_required():
        value, errors = None, [{"loc": (place,), "msg": "Field required"}]
    else:
        return field.default
    if errors:
        raise RequestValidationError(errors)
    return value

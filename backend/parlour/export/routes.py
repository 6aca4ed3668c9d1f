from fastapi import Response

from parlour.dependencies import (
    CallerDep,
)
from parlour.export import service
from parlour.export.schemas import Export
from parlour.web.routing import (
    api_router,
    error_codes,
)

router = api_router("Account")


@router.get(
    "/users/me/export",
    summary="Download everything of yours",
    openapi_extra=error_codes("rate_limited"),
)
async def export_me(caller: CallerDep, response: Response) -> Export:
    """One document, oldest first. It holds no secret that you could still play."""
    await caller.write(service.check_export_allowed)
    response.headers["Content-Disposition"] = 'attachment; filename="parlour.json"'
    return await caller.read(service.export_user)

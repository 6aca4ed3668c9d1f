from fastapi.responses import StreamingResponse

from parlour.dependencies import CallerDep
from parlour.features.challenges import author_secrets
from parlour.features.export import service
from parlour.features.export.schemas import Export
from parlour.kit.web.routing import api_router, error_codes

router = api_router("Account")


@router.get(
    "/users/me/export",
    summary="Download everything of yours",
    response_model=Export,
    openapi_extra=error_codes("rate_limited"),
)
async def export_me(caller: CallerDep) -> StreamingResponse:
    """One document, sent as it is read. It holds no secret that you could still play."""
    await caller.write(author_secrets.reveal_closed)
    return StreamingResponse(
        service.document(caller, *await caller.read_in_bulk(service.begin)),
        media_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="parlour.json"'},
    )
